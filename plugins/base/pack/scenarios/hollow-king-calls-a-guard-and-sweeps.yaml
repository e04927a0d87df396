description: In his second phase a skeleton comes, and he marks all round him.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: sword, damage: 40}]
layout:
  - "#######"
  - "#.....#"
  - "#..@K.#"
  - "#.....#"
  - "#######"
legend:
  K: {id: hollow-king, with: {health: 100, strength: 4, speed: 0, variables: {roused: 1}}}
moves: e wait
expect:
  marks: [3, 4]
  things: [{kind: shield-skeleton, count: 1}]
  events: [{text: the dead answer}]

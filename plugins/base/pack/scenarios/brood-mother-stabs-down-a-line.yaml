description: In her second phase, one step aside escapes the marked line.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: sword, damage: 40}]
layout:
  - "######"
  - "#..@K#"
  - "#....#"
  - "######"
legend:
  K: {id: brood-mother, with: {health: 100, strength: 4, speed: 0, variables: {roused: 1}}}
moves: e s
expect:
  hero: {health: 500}
  events: [{text: rears up}, {type: show, turn: 2, count: 3}]

description: A riposte that knocks it away ends its bites.
seeds: [1, 2, 3, 4, 5, 6]
hero: {id: princess, with: {health: 200, speed: 20, strength: 9}}
inventory: [{id: hammer, push: 3, chance: 100}]
layout:
  - "########"
  - "#@h....#"
  - "########"
legend:
  h: {id: hydra, with: {health: 200, strength: 0, speed: 0, variables: {heads: 20}}}
moves: wait
expect:
  things: [{kind: hydra, at: [5, 1]}]
  events: [{type: attack, actor: hydra, count: [1, 19]}]

description: A blow of 10 does 5.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
inventory: [{id: sword, damage: 9}]
layout:
  - "####"
  - "#@m#"
  - "####"
legend:
  m: {id: ingot-golem, with: {health: 40, strength: 1, speed: 0, awareness: hunting}}
moves: e
expect:
  things: [{kind: ingot-golem, health: 35, statuses: [red-hot]}]

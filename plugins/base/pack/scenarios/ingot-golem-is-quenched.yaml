description: It wades to her, and a blow of 10 does 20.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
inventory: [{id: sword, damage: 9}]
layout:
  - "#####"
  - "#@~m#"
  - "#####"
legend:
  "~": {terrain: water}
  m: {id: ingot-golem, with: {health: 40, strength: 1, speed: 0, awareness: hunting, pace: 100}}
moves: wait e
expect:
  things: [{kind: ingot-golem, health: 20, statuses: [quenched]}]

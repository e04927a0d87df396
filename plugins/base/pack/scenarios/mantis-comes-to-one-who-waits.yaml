description: It tires of waiting, and she has the first blow.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "#####"
  - "#@.m#"
  - "#####"
legend:
  m: {id: mantis, with: {health: 50, strength: 1, speed: 0}}
moves: wait*4 e
expect:
  hero: {health: 99}
  things: [{kind: mantis, at: [2, 1], health: 49}]

description: It halves her blow on the Slinger, and takes its place.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 10, speed: 0, inventory: []}}
layout:
  - "#####"
  - "#@sg#"
  - "#####"
legend:
  s: {id: slinger, with: {health: 50, strength: 1, speed: 0, pace: 0}}
  g: {id: lid-goblin, with: {health: 50, strength: 1, speed: 0, behaviours: []}}
moves: e
expect:
  things: [{kind: slinger, at: [3, 1], health: [45, 48]}, {kind: lid-goblin, at: [2, 1]}]

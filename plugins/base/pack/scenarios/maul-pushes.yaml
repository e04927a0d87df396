description: The foe ends two tiles further off.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [maul]
layout:
  - "#######"
  - "#@s...#"
  - "#######"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 0, awareness: hunting}}
moves: e
expect:
  things: [{kind: pink-slime, at: [4, 1], health: 86}]

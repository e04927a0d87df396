description: It is struck from four tiles, lands beside her, and loses its turn.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [hook]
layout:
  - "#######"
  - "#@...s#"
  - "#######"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 100, awareness: hunting, strategy: chase, inventory: {id: sword, damage: 5}}}
moves: use:1
expect:
  hero: {health: 30}
  things: [{kind: pink-slime, at: [2, 1], health: 89}]

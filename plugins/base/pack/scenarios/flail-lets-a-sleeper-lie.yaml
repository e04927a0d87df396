description: She can still creep past.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [flail]
layout:
  - "#####"
  - "#.s.#"
  - "#@..#"
  - "#####"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 0, awareness: asleep}}
moves: e
expect:
  things: [{kind: pink-slime, health: 90}]

description: A step between two foes strikes both.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [flail]
layout:
  - "#####"
  - "#.s.#"
  - "#@..#"
  - "#.s.#"
  - "#####"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 0, awareness: hunting}}
moves: e
expect:
  hero: {at: [2, 2]}
  things: [{kind: pink-slime, health: 88, count: 2}]

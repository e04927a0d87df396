description: It burns her once, and the floor comes back.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "#####"
  - "#@s.#"
  - "#####"
legend:
  s: {terrain: slag}
moves: e*2 wait*6
expect:
  hero: {health: [44, 47]}
  terrain: [{kind: slag, count: 0}]

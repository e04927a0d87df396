description: Whoever is on it falls.
seeds: [1, 2, 3, 4]
inventory: [fire-scroll]
layout:
  - "#########"
  - "#@.bbsb.#"
  - "#########"
legend:
  b: [{terrain: chasm}, {terrain: bridge}]
  s: [{id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}, {terrain: chasm}, {terrain: bridge}]
moves: use:1:3,1 wait*20
expect:
  terrain: [{kind: chasm, count: 4}, {kind: bridge, count: 0}]
  things: [{kind: pink-slime, count: 0}]

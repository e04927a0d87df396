description: It needs time to refill.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "#####"
  - "#Q@.#"
  - "#####"
legend:
  Q: quench-valve
moves: w w wait*6
expect:
  events: [{text: gushes, count: 1}, {text: only drips}]
  terrain: [{kind: water, count: 0}]

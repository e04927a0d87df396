description: He stands in the way, and has a new line each time.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: []
layout:
  - "#####"
  - "#@m.#"
  - "#####"
legend:
  m: merchant
moves: e e
expect:
  hero: {at: [1, 1]}
  events: [{text: For gold, count: 1}, {text: strange bottle, count: 1}]

description: One step finds it, and the next opens it.
seeds: [1, 2, 3, 4]
layout:
  - "#####"
  - "#@S.#"
  - "#####"
legend:
  S: secret-door
moves: e*4
expect:
  hero: {at: [3, 1]}
  events: [{type: reveal, count: 1}]

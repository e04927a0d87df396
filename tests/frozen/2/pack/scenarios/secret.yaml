extends: stage
layout:
  - "#####"
  - "#@p.#"
  - "#####"
legend: {p: panel}
moves: wait e*3 shut
expect:
  hero: {at: [3, 1]}
  events:
    - {type: reveal, count: 1}

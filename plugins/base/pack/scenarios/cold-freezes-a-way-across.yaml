description: She crosses the lake dry, and at her usual pace.
seeds: [1, 2, 3, 4]
inventory: [frost-scroll]
layout:
  - "########"
  - "#@====.#"
  - "########"
legend:
  "=": {terrain: deep-water}
moves: use:1:5,1 e*5
expect:
  hero: {at: [6, 1]}
  events: [{type: status, count: 0}]
  terrain: [{kind: ice, count: 4}]

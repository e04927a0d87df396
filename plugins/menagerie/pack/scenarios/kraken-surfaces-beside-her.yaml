description: She sees it before it strikes.
seeds: [1, 2, 3]
layout:
  - "#####"
  - "#@.K#"
  - "#####"
legend:
  "=": {terrain: deep-water}
  K: [{id: kraken, with: {strategy: chase}}, {terrain: deep-water}]
moves: e
expect:
  things: [{kind: kraken, hidden: false}]

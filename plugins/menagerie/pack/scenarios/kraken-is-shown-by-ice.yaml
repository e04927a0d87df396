description: The cold runs through the water to where it lies.
seeds: [1, 2, 3]
inventory: [frost-scroll]
layout:
  - "#######"
  - "#@.==K#"
  - "#######"
legend:
  "=": {terrain: deep-water}
  K: [{id: kraken, with: {pace: 0}}, {terrain: deep-water}]
moves: use:1:3,1
expect:
  things: [{kind: kraken, hidden: false}]

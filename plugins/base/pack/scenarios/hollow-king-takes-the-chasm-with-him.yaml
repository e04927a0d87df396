seeds: [1, 2, 3, 4]
layout:
  - "#######"
  - "#:@K::#"
  - "#:::::#"
  - "#######"
legend:
  ":": {terrain: chasm}
  K: [{id: hollow-king, with: {health: 1, speed: 0, body: flier}}, {terrain: chasm}]
moves: e
expect:
  terrain: [{kind: chasm, count: 0}]
  things: [{kind: great-key}]

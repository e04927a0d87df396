description: Terrain is not in its way.
seeds: [1, 2, 3, 4]
inventory: [blink-scroll]
layout:
  - "########"
  - "#@:::.>#"
  - "########"
legend:
  ":": {terrain: chasm}
moves: use:1:5,1
expect:
  hero: {at: [5, 1]}

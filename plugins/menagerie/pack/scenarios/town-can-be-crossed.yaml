description: The generator's streets cover far more of the map than halls would, and lead to the way down.
seeds: [1, 2, 3, 4]
layout:
  - "####"
  - "#@>#"
  - "####"
inventory: [scroll-of-mapping]
below: [buried-town]
moves: e use:1
expect:
  depth: 2
  explored: [1400, 1900]
  things:
    - {kind: way-down, count: 1}
    - {kind: shopkeeper}

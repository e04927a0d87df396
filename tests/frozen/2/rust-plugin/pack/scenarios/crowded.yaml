extends: stage
description: An attempt that the generator gives up is thrown away.
seeds: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
inventory: [{id: rite, steps: "descend"}]
below: [narrows]
moves: ability:1:2,1
expect:
  depth: 2
  terrain: [{kind: crust, count: 0}]

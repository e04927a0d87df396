description: A flask in a pool lights nothing.
seeds: [1, 2, 3, 4]
inventory: [fire-flask]
layout:
  - "########"
  - "#@..~~~#"
  - "########"
legend:
  "~": {terrain: water}
moves: use:1:5,1
expect:
  terrain: [{kind: fire, count: 0}, {kind: steam, at: [5, 1]}]

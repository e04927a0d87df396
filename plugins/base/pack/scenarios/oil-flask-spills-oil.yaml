description: It leaves the water as it is.
seeds: [1, 2, 3, 4]
inventory: [oil-flask]
layout:
  - "#########"
  - "#@....~.#"
  - "#########"
legend:
  "~": {terrain: water}
moves: use:1:5,1
expect:
  terrain: [{kind: oil, count: 4}, {kind: water, count: 1}]

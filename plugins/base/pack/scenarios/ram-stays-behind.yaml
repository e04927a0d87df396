description: It does not follow her down.
layout:
  - "#####"
  - "#r@>#"
  - "#####"
legend: {r: ram}
below: [first-steps]
moves: wait e
expect:
  depth: 2
  things: [{kind: ram, count: 0}]

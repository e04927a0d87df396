hero: stargazer
layout:
  - "####"
  - "#@>#"
  - "####"
below: [dome]
moves: e
expect:
  depth: 2
  terrain: [{kind: stars, at: [1, 1], count: 1}]

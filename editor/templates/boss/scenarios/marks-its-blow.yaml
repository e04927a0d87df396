description: At full health it marks her tile alone, and calls nobody.
seeds: [1, 2, 3]
hero: {id: base:princess, with: {health: 30}}
layout:
  - "#######"
  - "#.....#"
  - "#.@b..#"
  - "#.....#"
  - "#######"
legend:
  b: ID
moves: e
expect:
  marks: 1
  things: [{kind: base:spiderling, count: 0}]

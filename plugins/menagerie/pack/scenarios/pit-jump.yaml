description: She is asked first, and lands hurt on the next level.
seeds: [1, 2, 3, 4, 5, 6]
below: [brood-nest]
layout:
  - "####"
  - "#@c#"
  - "####"
legend:
  c: pit
moves: e reload choose:2
expect:
  depth: 2
  hero: {health: [20, 24]}

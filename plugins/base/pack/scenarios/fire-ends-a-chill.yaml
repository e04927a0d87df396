description: One bolt undoes the other.
seeds: [1, 2, 3, 4]
inventory: [frost-scroll, fire-scroll]
layout:
  - "#####"
  - "#@.s#"
  - "#####"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}
moves: use:1 use:2
expect:
  things: [{kind: pink-slime, statuses: []}]

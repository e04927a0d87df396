description: Fire only hurts it.
inventory: [fire-scroll]
layout:
  - "#####"
  - "#@.j#"
  - "#...#"
  - "#####"
legend:
  j: amber-jelly
moves: use:1
expect:
  things: [{kind: amber-jelly, count: 1}]
  events: [{type: damage}]

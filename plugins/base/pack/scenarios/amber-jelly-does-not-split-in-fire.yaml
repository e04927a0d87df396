description: Fire only hurts it.
hero: {id: princess, with: {health: 30}}
inventory: [fire-scroll]
layout:
  - "#####"
  - "#@.j#"
  - "#...#"
  - "#####"
legend:
  j: {id: amber-jelly, with: {health: 40, strength: 4, speed: 6}}
moves: use:1
expect:
  things: [{kind: amber-jelly, count: 1}]
  events: [{type: damage}]

description: A hurt grudge is stronger than it was.
inventory: [fire-scroll]
layout:
  - "#######"
  - "#@...g#"
  - "#######"
legend:
  g: {id: grudge, with: {health: 50, strength: 2}}
moves: use:1*2
expect:
  things: [{kind: grudge, strength: 4}]

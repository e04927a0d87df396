description: It runs four tiles at a time.
seeds: [1, 2, 3, 4]
inventory: [fire-scroll]
layout:
  - "##############"
  - "#@.oooooooooo#"
  - "##############"
legend:
  o: {terrain: oil}
moves: use:1:3,1
expect:
  terrain: [{kind: fire, at: [6, 1]}, {kind: oil, at: [12, 1]}]

description: The way down stays open.
seeds: [1, 2, 3, 4]
inventory: [fire-scroll]
layout:
  - "########"
  - "#@.bb.>#"
  - "########"
legend:
  b: [{terrain: chasm}, {terrain: bridge}]
moves: use:1:4,1 wait*20 e*5
expect:
  outcome: won

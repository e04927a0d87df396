# The eye looks down the aisle past its shield. The pillars break its stare, and the side aisles are silent.
name: The Staring Gallery
depths: [7, 9]
weight: 10
layout:
  - "##########"
  - "#______$:#"
  - "#_#_#_#..#"
  - "+....s.E.+"
  - "#_#_#_#..#"
  - "#______?:#"
  - "##########"
legend:
  E: grave-eye
  s: shield-skeleton
  "?": {one_of: [smoke-bomb, flash-bomb, {weight: 1}]}
  "_": {terrain: carpet}
  "$": {id: coins, amount: [8, 14]}
  ":": {terrain: chasm}

name: The Magpies' Hoard
depths: [3, 6]
regions: [cellars, warrens]
weight: 7
layout:
  - " ####### "
  - "##?m$mx##"
  - "+.......+"
  - "##.s.s.##"
  - " ####### "
legend:
  m: magpie
  s: stalagmite
  "?": {one_of: [grenade, fire-flask, flash-bomb, caltrop-bag]}
  x: {one_of: [key, blink-scroll]}
  "$": {id: coins, amount: [8, 14]}

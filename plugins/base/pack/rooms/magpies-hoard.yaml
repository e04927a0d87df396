name: The Magpies' Hoard
depths: [3, 6]
weight: 7
layout:
  - " ####### "
  - "##?.m.!##"
  - "#.......#"
  - "##.s.s.##"
  - " ###+### "
legend:
  m: magpie
  s: stalagmite
  "?": {one_of: [grenade, fire-flask, flash-bomb, caltrop-bag]}
  "!": {one_of: [key, feather, blink-scroll]}

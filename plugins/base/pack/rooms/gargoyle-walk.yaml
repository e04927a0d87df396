name: The Gargoyle Walk
depths: [7, 9]
weight: 10
layout:
  - "#########"
  - "#S.g?S.S#"
  - "+.......+"
  - "#S.S$h.S#"
  - "#########"
legend:
  g: gargoyle
  h: {one_of: [gargoyle, statue, statue]}
  "?": {one_of: [plate-armour, leech-blade, stone-potion]}
  S: statue
  "$": {id: coins, amount: [8, 14]}

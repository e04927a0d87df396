name: The Angler Pool
depths: [4, 6]
regions: [warrens]
weight: 10
layout:
  - " ####### "
  - "##~===~##"
  - "#~==A==~#"
  - "+.~~~~~.+"
  - "##$.?.~##"
  - " ####### "
legend:
  A: [cave-angler, {terrain: deep-water}]
  "?": {one_of: [storm-scroll, charm-scroll, stone-potion, troll-draught]}
  "~": {terrain: water}
  "=": {terrain: deep-water}
  "$": {id: coins, amount: [8, 14]}

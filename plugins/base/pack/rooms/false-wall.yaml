name: The False Wall
depths: [2, 5]
regions: [cellars, warrens, foundry]
weight: 9
layout:
  - "##+####"
  - "#b..###"
  - "#.m.S?#"
  - "#t..###"
  - "##+####"
legend:
  S: secret-door
  m: {one_of: [fuse-beetle, goblin-archer]}
  "?": [{id: coins, amount: [8, 14]}, {one_of: [health-potion, fire-scroll, shadow-cloak]}]
  b: barrel
  t: table

name: The Hive
depths: [4, 6]
regions: [warrens]
weight: 8
layout:
  - " ####### "
  - "##t.N.t##"
  - "#..t?t..#"
  - "+...a...+"
  - "###t$t###"
  - "  #####  "
legend:
  "N": hornet-nest
  t: thorns
  a: {id: announcer, text: "The walls are humming.", area: [[1, 1], [7, 4]]}
  "?": {one_of: [health-potion, health-potion, rage-potion, haste-potion]}
  "$": {id: coins, amount: [8, 14]}

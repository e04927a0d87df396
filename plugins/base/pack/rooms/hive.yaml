name: The Hive
depths: [4, 6]
weight: 8
layout:
  - " ######### "
  - "##.t...t.##"
  - "#..?.N....#"
  - "##.t...t.##"
  - " ###.a.### "
  - "   ##+##   "
legend:
  N: hornet-nest
  t: thorns
  a: {id: announcer, text: "The walls are humming.", area: [[2, 3], [8, 4]]}
  "?": {one_of: [health-potion, health-potion, rage-potion, haste-potion]}

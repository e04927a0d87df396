name: The False Wall
depths: [1, 5]
weight: 9
layout:
  - "#########"
  - "#b..#..?#"
  - "+...S...#"
  - "#t..#..b#"
  - "#########"
legend:
  S: secret-door
  b: barrel
  t: table
  "?": {one_of: [health-potion, fire-scroll, shadow-cloak, heart]}

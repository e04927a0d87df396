name: The Pantry
depths: [1, 3]
weight: 10
layout:
  - "#######"
  - "#bbtbb#"
  - "#b.r.b#"
  - "+.....#"
  - "#bp.?b#"
  - "###+###"
legend:
  b: {one_of: [barrel, barrel, {weight: 1}]}
  r: rat
  "?": {one_of: [antidote, {weight: 2}]}
  t: table
  p: health-potion

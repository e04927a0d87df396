name: The Pantry
depths: [1, 3]
weight: 10
layout:
  - "#########"
  - "#bb.t.bb#"
  - "#b..r..b#"
  - "#.......#"
  - "#b.p.?.b#"
  - "####+####"
legend:
  b: {one_of: [barrel, barrel, {weight: 1}]}
  t: table
  r: rat
  p: health-potion
  "?": {one_of: [antidote, {weight: 2}]}

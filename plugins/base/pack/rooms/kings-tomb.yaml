name: The Steward's Tomb
depths: [7, 9]
weight: 9
layout:
  - "###########"
  - "#s#.....#s#"
  - "#.c..?..c.#"
  - "###.....###"
  - "#s#..a..#u#"
  - "#.c.....c.#"
  - "#####+#####"
legend:
  s: {one_of: [shield-skeleton, wraith, bones]}
  u: health-potion
  c: cage
  a: {id: announcer, text: "The steward keeps his treasure, and his guard.", area: [[3, 3], [7, 5]]}
  "?": [plate, {one_of: [heart, gauntlet, feather]}]

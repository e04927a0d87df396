name: The Shooting Gallery
depths: [2, 4]
regions: [cellars, warrens, foundry]
weight: 9
layout:
  - "######+##"
  - "#g.^b...#"
  - "#.?^....+"
  - "#g...b..#"
  - "#########"
legend:
  g: {id: goblin-archer, with: {strategy: {id: archer, then: hangout}}}
  "^": caltrops
  "?": {one_of: [fire-scroll, frost-scroll, gust-scroll, blink-scroll]}
  b: barrel

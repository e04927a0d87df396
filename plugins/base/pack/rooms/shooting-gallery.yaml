name: The Shooting Gallery
depths: [2, 4]
weight: 9
layout:
  - "###############"
  - "#g..^.........#"
  - "#?..^..b...b..+"
  - "#g..^.........#"
  - "###############"
legend:
  g: {id: goblin-archer, with: {strategy: {id: archer, then: hangout}}}
  b: barrel
  "^": caltrops
  "?": {one_of: [fire-scroll, frost-scroll, gust-scroll, blink-scroll]}

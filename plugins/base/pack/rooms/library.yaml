name: The Library
depths: [1, 3]
weight: 8
layout:
  - "#########"
  - "#BB.?.BB#"
  - "+...a...#"
  - "#B.BBB.B#"
  - "#...m...+"
  - "#########"
legend:
  B: bookshelf
  m: {one_of: [magpie, spider]}
  a: {id: announcer, text: "One book is still dry. It is about a king who would not stay buried.", area: [[1, 1], [7, 4]]}
  "?": {one_of: [fire-scroll, frost-scroll, gust-scroll, blink-scroll]}

name: The Library
depths: [1, 4]
weight: 8
layout:
  - "###########"
  - "#BBB.?.BBB#"
  - "#.........#"
  - "#BB.BBB.BB#"
  - "#....m..t.#"
  - "#.a.......#"
  - "#####+#####"
legend:
  B: bookshelf
  t: table
  m: {one_of: [magpie, spider]}
  a: {id: announcer, text: "One book is still dry. It is about a king who would not stay buried.", area: [[1, 4], [9, 5]]}
  "?": {one_of: [fire-scroll, frost-scroll, gust-scroll, blink-scroll]}

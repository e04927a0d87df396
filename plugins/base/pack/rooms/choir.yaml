name: The Choir
depths: [7, 9]
weight: 8
layout:
  - "#########"
  - "#...B...#"
  - "#tt.?.tt#"
  - "+...a.w.+"
  - "#tt...tt#"
  - "#########"
legend:
  B: banshee
  w: {one_of: [wraith, shield-skeleton]}
  a: {id: announcer, text: "Someone is singing your funeral.", area: [[1, 1], [7, 4]]}
  "?": {one_of: [fire-scroll, frost-scroll, gust-scroll, blink-scroll]}
  t: table

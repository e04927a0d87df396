name: The Choir
depths: [7, 9]
weight: 8
layout:
  - "###########"
  - "#....B....#"
  - "#tt.....tt#"
  - "#.w..a....#"
  - "#tt..?..tt#"
  - "#####+#####"
legend:
  B: banshee
  w: {one_of: [wraith, {weight: 1}]}
  t: table
  a: {id: announcer, text: "Someone is singing your funeral.", area: [[1, 2], [9, 4]]}
  "?": {one_of: [fire-scroll, frost-scroll, gust-scroll, blink-scroll]}

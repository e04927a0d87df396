name: The Powder Store
depths: [2, 3]
weight: 9
layout:
  - "#########"
  - "#K.m?m.K#"
  - "#...K...#"
  - "+...a...+"
  - "##.....##"
  - "#########"
legend:
  K: powder-keg
  m: {id: spider, with: {strategy: {id: hangout, range: 2, roam: 1}}}
  a: {id: announcer, text: "It smells of black powder. One spark would do.", area: [[1, 1], [7, 4]]}
  "?": {one_of: [grenade, fire-flask, flash-bomb, caltrop-bag]}

name: The Powder Store
depths: [2, 5]
weight: 9
layout:
  - "###########"
  - "#k.k...k.?#"
  - "#...m.m...#"
  - "#k...k...k#"
  - "#....a....#"
  - "#####+#####"
legend:
  k: powder-keg
  m: {id: spider, with: {strategy: {id: hangout, range: 2, roam: 1}}}
  a: {id: announcer, text: "It smells of black powder. One spark would do.", area: [[1, 3], [9, 4]]}
  "?": {one_of: [grenade, fire-flask, flash-bomb, caltrop-bag]}

name: The Wine Store
depths: [1, 2]
weight: 10
layout:
  - "#####+#####"
  - "#bb..a..bb#"
  - "#b.......K#"
  - "#..b.s.b..#"
  - "+..b...b..+"
  - "#.s.......#"
  - "#Pb.....bb#"
  - "###########"
legend:
  a: {id: announcer, text: It smells of old wine. Barrels break if you bump them., area: [[1, 1], [9, 6]]}
  b: barrel
  K: {id: barrel, holds: key}
  P: {id: barrel, holds: health-potion}
  s: pink-slime

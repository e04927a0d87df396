description: Objects react to the fire beside them.
seeds: [1, 2, 3, 4]
layout:
  - "###########"
  - "#@.....*wk#"
  - "###########"
legend:
  "*": {terrain: fire}
  w: web
  k: powder-keg
moves: wait*15
expect:
  things: [{kind: web, count: 0}, {kind: powder-keg, count: 0}]

name: The Lamp Store
depths: [1, 3]
weight: 7
layout:
  - "#########"
  - "#b&&?&&K#"
  - "+.&&&r&.+"
  - "#x.b&&r&#"
  - "#########"
legend:
  K: powder-keg
  x: oil-flask
  r: [pink-slime, {terrain: oil}]
  "?": {one_of: [fire-flask, fire-scroll]}
  b: barrel
  "&": {terrain: oil}

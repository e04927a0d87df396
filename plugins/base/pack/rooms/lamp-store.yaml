name: The Lamp Store
depths: [1, 4]
weight: 7
layout:
  - "##########"
  - "#b~~b~~~k#"
  - "+.~~~~r~~#"
  - "#f.~b~~r?#"
  - "##########"
legend:
  "~": {terrain: oil}
  b: barrel
  k: powder-keg
  f: oil-flask
  r: [{id: pink-slime, with: {awareness: asleep}}, {terrain: oil}]
  "?": {one_of: [fire-flask, fire-scroll]}

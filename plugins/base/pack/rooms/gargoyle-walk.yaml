name: The Gargoyle Walk
depths: [7, 9]
weight: 10
layout:
  - "#############"
  - "#s.s.g.s.g.s#"
  - "+..........?#"
  - "#s.g.s.s.s.s#"
  - "#############"
legend:
  s: statue
  g: {one_of: [gargoyle, statue]}
  "?": {one_of: [plate-armour, leech-blade, heart]}

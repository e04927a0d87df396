name: The Crystal Grotto
depths: [4, 6]
regions: [warrens]
weight: 8
layout:
  - " ####### "
  - "##c'F'c##"
  - "+..'a'..+"
  - "##c.m.c##"
  - " ####### "
legend:
  c: {one_of: [crystal, crystal, stalagmite]}
  m: {one_of: [murder-hornet, web-spinner]}
  a: {id: announcer, text: "For a moment, it is beautiful down here.", area: [[1, 1], [7, 3]]}
  "'": {terrain: fungus}
  F: fountain

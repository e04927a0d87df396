name: The Fallen Belfry
depths: [5, 8]
regions: [warrens, crypt]
weight: 7
layout:
  - "###+###"
  - "#%...:#"
  - "#%.I..+"
  - "#:m.%%#"
  - "#######"
legend:
  I: gallows-bell
  m: rock-lurker
  "%": {terrain: rubble}
  ":": {terrain: chasm}

name: The Mushroom Ring
depths: [4, 6]
regions: [warrens]
weight: 10
layout:
  - " ####### "
  - "##'p'p'##"
  - "#p'.H.'p#"
  - "+...?...+"
  - "##'p'p'##"
  - " ####### "
legend:
  p: {one_of: [puffball, {weight: 2}]}
  H: {id: cap-healer, brings: [snake]}
  "?": {one_of: [troll-draught, health-potion]}
  "'": {terrain: fungus}

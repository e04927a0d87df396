name: The Reed Bed
depths: [4, 6]
regions: [warrens]
weight: 9
layout:
  - " ####### "
  - "##;;s;,##"
  - "+,;;~~;;#"
  - "#;;~~s;,+"
  - "##,;?;;##"
  - " ####### "
legend:
  s: [snake, {terrain: tall-grass}]
  "?": [{one_of: [fire-flask, frost-scroll, health-potion]}, {terrain: grass}]
  ";": {terrain: tall-grass}
  ",": {terrain: grass}
  "~": {terrain: water}

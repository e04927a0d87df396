name: The Reed Bed
depths: [4, 6]
weight: 9
layout:
  - " ########## "
  - "##,;;;;;;,##"
  - "+.,;;s~;;;,#"
  - "#,;;~~~~s;.+"
  - "##,;;;?;;,##"
  - " ########## "
legend:
  ",": {terrain: grass}
  ";": {terrain: tall-grass}
  "~": {terrain: water}
  s: [snake, {terrain: tall-grass}]
  "?": [{one_of: [fire-flask, frost-scroll, health-potion]}, {terrain: tall-grass}]

name: The Ice House
depths: [7, 9]
weight: 8
layout:
  - "#########"
  - "#::***::#"
  - "+.**s**.+"
  - "#::*?*::#"
  - "#########"
legend:
  s: [shield-skeleton, {terrain: ice}]
  "?": {one_of: [gust-scroll, hammer, frost-scroll]}
  ":": {terrain: chasm}
  "*": {terrain: ice}

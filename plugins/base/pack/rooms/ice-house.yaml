name: The Ice House
depths: [7, 9]
weight: 8
layout:
  - "###########"
  - "#::_____::#"
  - "+.___s___.+"
  - "#::_____?:#"
  - "###########"
legend:
  ":": {terrain: chasm}
  _: {terrain: ice}
  s: [shield-skeleton, {terrain: ice}]
  "?": {one_of: [gust-scroll, hammer, frost-scroll]}

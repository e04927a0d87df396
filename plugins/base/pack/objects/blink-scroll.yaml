name: Blink Scroll
description: Takes you to a tile in sight within seven steps, once.
tags: [scroll]
depths: [1, 99]
weight: 3
carry: slot
unknown_as: scroll-look
variables: {value: 30}
behaviours:
  - blink

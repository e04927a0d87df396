name: Blink Scroll
description: Takes you to a tile in sight, once.
tags: [scroll]
depths: [2, 99]
weight: 3
carry: slot
behaviours:
  - blink

name: Map Scroll
description: Maps this depth, and shows you every monster on it for thirty turns, once.
tags: [scroll]
depths: [1, 99]
weight: 3
carry: slot
unknown_as: scroll-look
variables: {value: 25}
triggers:
  - when: used
    do:
      - {show: sparkle}
      - {reveal_tiles: 99}
      - {detect: monsters, range: 99, turns: 30}
      - {remove: me}

name: Lore Scroll
description: Names every potion and scroll that you carry, and makes your abilities ready, once.
tags: [scroll]
depths: [1, 99]
weight: 4
carry: slot
unknown_as: scroll-look
variables: {value: 25}
triggers:
  - when: used
    do: [{show: sparkle}, {identify: hero}, {set_cooldown: 0, who: bearer}, {remove: me}]

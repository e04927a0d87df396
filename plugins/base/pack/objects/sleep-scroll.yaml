name: Sleep Scroll
description: Puts every foe within four steps to sleep, once. For eight turns only noise or harm wakes them. Bosses stay awake.
tags: [scroll]
depths: [1, 99]
weight: 3
carry: slot
unknown_as: scroll-look
variables: {value: 35}
triggers:
  - when: used
    do: [{show: sparkle, range: 4}, {afflict: lulled, who: foes, range: 4}, {remove: me}]

name: Salamander Potion
description: For twenty turns fire cannot touch you, and your blows set foes burning.
tags: [potion]
depths: [1, 99]
weight: 3
carry: slot
unknown_as: potion-look
variables: {value: 20}
triggers:
  - when: used
    do: [{show: sparkle}, {cure: burning}, {afflict: fireproof, who: bearer}, {remove: me}]

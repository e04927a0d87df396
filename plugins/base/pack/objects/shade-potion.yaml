name: Shade Potion
description: Hides you for twenty turns, or until you strike. Only a hunter on the next tile can see you.
tags: [potion]
depths: [1, 99]
weight: 3
carry: slot
unknown_as: potion-look
variables: {value: 25}
triggers:
  - when: used
    do: [{show: gust}, {afflict: veiled, who: bearer, turns: 21}, {remove: me}]

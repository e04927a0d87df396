name: Din Scroll
description: Stuns every foe within three steps for four turns, once. The noise draws every other within thirty.
tags: [scroll]
depths: [1, 99]
weight: 2
carry: slot
unknown_as: scroll-look
variables: {value: 15}
triggers:
  - when: used
    do:
      - {show: wail}
      - {noise: 30}
      - {afflict: stunned, who: foes, range: 3, turns: 4}
      - {remove: me}

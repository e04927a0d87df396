name: Odo's Handbell
description: Ring it to stun every foe within three steps.
carry: ability
cooldown: 25
triggers:
  - when: used
    do:
      - say: One clear note hangs in the air.
      - {show: sparkle, range: 3}
      - {afflict: stunned, who: foes, range: 3, turns: 3}

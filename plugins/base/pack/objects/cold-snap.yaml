name: Cold Snap
description: Does 2 or 3 cold damage to each foe within two steps, and chills it.
notable: true
carry: ability
cooldown: 25
variables: {value: 70}
triggers:
  - when: used
    do:
      - {show: sparkle, range: 2}
      - {damage: [2, 3], damage_kind: cold, who: foes, range: 2}
      - {afflict: chilled, who: foes, range: 2}

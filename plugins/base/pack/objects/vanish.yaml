name: Vanish
description: Hides you for six turns, or until you strike. Every foe but a boss loses you, so that blow is a surprise.
carry: ability
cooldown: 14
triggers:
  - when: used
    do:
      - {show: gust}
      - {afflict: veiled, who: bearer}
      - {afflict: baffled, who: foes}
  # A sleeper must not be set wandering, and a boss always hunts.
  - when: before_status
    range: 8
    if:
      - {kind: baffled}
      - any: [{tag: boss}, {not: {awareness: hunting, who: other}}]
    do: {cancel: true}

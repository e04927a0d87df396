name: Vanish
description: Hides you for six turns, or until you strike. Foes that are hunting you lose you, but not one that is beside you.
carry: ability
cooldown: 24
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
      - any: [{within: 1, who: other}, {tag: boss}, {not: {awareness: hunting, who: other}}]
    do: {cancel: true}

name: Vanish
description: Hides you for six turns, or until you strike. Foes lose you, so that blow is a surprise, and it does 4 more, or 8 from depth 4, or 12 from depth 7. It fools no boss, nest or thing of stone, and a foe may find you from the next tile.
carry: ability
cooldown: 8
triggers:
  - when: used
    do:
      - {show: gust}
      - {afflict: veiled, who: bearer}
      - {afflict: baffled, who: foes}
  - when: before_hit
    if: [{status: veiled, who: bearer}, {is_hero: false}]
    do:
      - {if: {depth: [1, 3]}, change_amount: 4}
      - {if: {depth: [4, 6]}, change_amount: 8}
      - {if: {depth: [7, 99]}, change_amount: 12}
  # A sleeper must not be set wandering, and a boss always hunts.
  - when: before_status
    range: 8
    if:
      - {kind: baffled}
      - any: [{tag: boss}, {not: {awareness: hunting, who: other}}]
    do: {cancel: true}

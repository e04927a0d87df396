name: Reaper
description: Marks all within two steps, and then mows friend and foe, for 13 to 16 at two steps but only 1 beside it.
advice: Step in under the blade, and keep a wall at your back against its shoves.
tags: [undead]
depths: [7, 9]
weight: 6
health: [29, 34]
strength: [6, 7]
speed: [7, 8]
verbs: [catches]
strategy: chase
behaviours: [{id: knockback, chance: 35}]
immune: [poison]
drops: [{id: coins, amount: [6, 10]}]
drop_chance: 50
senses: {}
# `swing` is 3 on the turn of the marking, 2 on that of the blow, and 0 when it is ready again.
variables: {swing: 0}
triggers:
  - when: before_decision
    do:
      - if: {variable: {swing: 2}}
        do:
          - {cancel: true, animate: attack}
          - {show: slash, range: 2}
          - {damage: [13, 16], who: foes, range: 2, damage_kind: scythe}
          - {damage: [13, 16], who: friends, range: 2, damage_kind: scythe}
      - if:
          - {variable: {swing: 0}}
          - {within: 2, who: foe}
          - {in_sight: true, who: foe}
          - {not: [{within: 1, who: foe}, {status: pinned, who: foe}]}
        do: {set: {swing: 3}, say: The Reaper draws back its scythe!}
      - if: {variable: {swing: 3}}
        do:
          - {cancel: true, pose: windup}
          - {intend: [13, 16], near: me, range: 2, damage_kind: scythe}
          - {intend: 1, near: me, range: 1, damage_kind: scythe}
  - when: before_hit
    if: {kind: scythe}
    do:
      - {if: {within: 1, who: other}, do: [{scale_amount: 0}, {change_amount: 1}]}
      - {if: {in_sight: false, who: other}, cancel: true}
  - when: turn
    if: {at_least: {swing: 1}}
    do: [{add: {swing: -1}}, {if: {variable: {swing: 1}}, pose: idle, cancel_intent: true}]
  - when: moved
    if: {at_least: {swing: 2}}
    do: {set: {swing: 1}, pose: idle}

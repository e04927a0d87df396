name: Cursed Eye
description: Your blows do half as much again to an unhurt foe, but every foe within four steps wakes and hunts you, even through walls. It cannot be dropped or taken off.
tags: [charm, cursed]
notable: true
carry: pouch
equip: cursed-eye
variables: {value: 70}
triggers:
  - when: before_hit
    if: [{kind: physical}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {not: {health_below: 100, who: other}}]
    do: {scale_amount: 150}
  - when: turn
    if: {is_hero: true, who: bearer}
    do: {set_awareness: hunting, who: foes, range: 4}
  # The hero is the `other` only when the action is about this item.
  - name: clings
    when: before_action
    if: [{any: [{kind: drop}, {kind: unequip}]}, {is_hero: true}]
    do: [{say: The Cursed Eye will not let go.}, {cancel: true}]

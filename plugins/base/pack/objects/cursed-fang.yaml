name: Cursed Fang
description: Each blow that kills heals you by 2, but all other healing is halved. It cannot be dropped or taken off.
tags: [charm, cursed]
notable: true
carry: pouch
equip: cursed-fang
variables: {value: 70, feeding: 0}
triggers:
  - when: hit
    if: [{any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {not: {health_above: 0, who: other}}, {below: {bitten: 1}, who: other}]
    do: [{set: {bitten: 1}, who: other}, {set: {feeding: 1}}, {heal: 2}, {set: {feeding: 0}}]
  - when: before_healing
    if: {below: {feeding: 1}}
    do: [{change_amount: 1}, {scale_amount: 50}]
  # The hero is the `other` only when the action is about this item.
  - name: clings
    when: before_action
    if: [{any: [{kind: drop}, {kind: unequip}]}, {is_hero: true}]
    do: [{say: The Cursed Fang will not let go.}, {cancel: true}]

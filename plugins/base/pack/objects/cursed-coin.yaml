name: Cursed Coin
description: Each foe that dies gives you 6 gold, but while you carry 40 or more, foes do 1 more to you, and from 100, 2 more. It cannot be dropped or taken off.
tags: [charm, cursed]
notable: true
carry: pouch
equip: cursed-coin
variables: {value: 70}
triggers:
  - when: before_death
    range: 8
    if: [{is_hero: true, who: bearer}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {below: {minted: 1}, who: other}]
    do: [{set: {minted: 1}, who: other}, {add: {gold: 6}}]
  - when: before_hurt
    if: {any: [{side: dungeon, who: other}, {side: wild, who: other}]}
    do:
      - {if: {at_least: {gold: 40}}, change_amount: 1}
      - {if: {at_least: {gold: 100}}, change_amount: 1}
  # The hero is the `other` only when the action is about this item.
  - name: clings
    when: before_action
    if: [{any: [{kind: drop}, {kind: unequip}]}, {is_hero: true}]
    do: [{say: The Cursed Coin will not let go.}, {cancel: true}]

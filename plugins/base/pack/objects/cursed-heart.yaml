name: Cursed Heart
description: Once on each depth, what would kill you leaves you with 12 health. It takes 8 from your greatest health at once, and 4 more each time. It cannot be dropped or taken off.
tags: [charm, cursed]
notable: true
carry: pouch
equip: cursed-heart
variables: {value: 70, beaten: 0}
triggers:
  - when: taken
    if: {is_hero: true}
    once: true
    do: {change_stats: {health: -8}}
  - when: before_death
    if: {below: {beaten: 1}}
    do:
      - {set: {beaten: 1}}
      - {change_amount: 12}
      - {say: The Cursed Heart beats for you.}
      - {change_stats: {health: -4}}
      - {set_health: 12}
  - when: leaving
    do: {set: {beaten: 0}}
  # The hero is the `other` only when the action is about this item.
  - name: clings
    when: before_action
    if: [{any: [{kind: drop}, {kind: unequip}]}, {is_hero: true}]
    do: [{say: The Cursed Heart will not let go.}, {cancel: true}]

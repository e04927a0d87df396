name: Toadstone Charm
description: Poison cannot touch you, and poisoned foes do a third less to you. On one turn in four, the foes beside you are poisoned.
tags: [charm]
notable: true
carry: pouch
equip: toadstone-charm
variables: {value: 70}
immune: [poison]
triggers:
  - when: before_hurt
    if: [{any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {status: poison, who: other}]
    do: [{change_amount: 1}, {scale_amount: 67}]
  - when: turn
    every: 4
    if: {is_hero: true, who: bearer}
    do: {afflict: poison, who: foes, range: 1}

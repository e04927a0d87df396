name: Owl Charm
description: Foes are slower to notice you. One that you hurt while it is unaware of you is stunned for 2 turns.
tags: [charm]
notable: true
carry: pouch
equip: owl-charm
variables: {value: 70}
stealth: 40
triggers:
  - when: before_hit
    if: [{any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {not: {awareness: hunting, who: other}}]
    do: {afflict: stunned}

name: Snowman Charm
description: When you wait, the foes within two steps are chilled for 3 turns. Chilled foes do 1 less to you, but at least 1.
tags: [charm]
notable: true
carry: pouch
equip: snowman-charm
variables: {value: 70}
triggers:
  - when: before_action
    if: {kind: wait}
    do: {afflict: chilled, turns: 3, who: foes, range: 2}
  - when: before_hurt
    if: [{any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {status: chilled, who: other}, {not: {amount: 1}}]
    do: {change_amount: -1}

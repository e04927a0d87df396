name: Bellows Charm
description: Your blows do 3 more to a burning foe. Using an ability sets the foes beside you alight, which ends a chill.
tags: [charm]
notable: true
carry: pouch
equip: bellows-charm
variables: {value: 70, casting: 0}
triggers:
  - when: before_hit
    if: [{kind: physical}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {status: burning, who: other}]
    do: {change_amount: 3}
  # A use may yet be refused, so this only notes whether it is an ability's.
  - when: before_action
    if: {kind: use}
    do: [{set: {casting: 0}}, {if: {tag: ability}, set: {casting: 1}}]
  - when: heard
    event: used
    range: 0
    if: [{is_hero: true, who: bearer}, {at_least: {casting: 1}}]
    do: {afflict: burning, who: foes, range: 1}

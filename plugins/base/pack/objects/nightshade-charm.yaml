name: Nightshade Charm
description: Poison does 2 more to foes on each turn. Every fifth blow poisons.
tags: [charm]
notable: true
carry: pouch
equip: nightshade-charm
variables: {value: 70, blows: 0}
triggers:
  - when: before_hurt
    range: 8
    if: [{is_hero: true, who: bearer}, {kind: poison}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}]
    do: {change_amount: 2}
  - when: hit
    do:
      - {add: {blows: 1}}
      - {if: [{at_least: {blows: 5}}, {health_above: 0, who: other}], do: [{set: {blows: 0}}, {afflict: poison}]}

name: Wildfire Charm
description: "A foe that dies burning bursts: foes within two steps of it take 3 and catch fire. Every second of the others that die bursts too."
tags: [charm]
notable: true
carry: pouch
equip: wildfire-charm
variables: {value: 70, unlit: 0}
triggers:
  - when: before_death
    range: 8
    if: [{is_hero: true, who: bearer}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}]
    do:
      - {if: {not: {status: burning, who: other}}, add: {unlit: 1}}
      - if: {any: [{status: burning, who: other}, {at_least: {unlit: 2}}]}
        do:
          - {show: blast, near: other}
          - {afflict: burning, who: foes, near: other, range: 2}
          - {damage: 3, damage_kind: fire, who: foes, near: other, range: 2}
      - {if: {at_least: {unlit: 2}}, set: {unlit: 0}}

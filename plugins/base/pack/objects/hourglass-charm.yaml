name: Hourglass Charm
description: Every second foe that dies makes all your abilities ready.
tags: [charm]
notable: true
carry: pouch
equip: hourglass-charm
variables: {value: 70, grains: 0}
triggers:
  - when: before_death
    range: 8
    if: [{is_hero: true, who: bearer}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}]
    do:
      - {add: {grains: 1}}
      - if: {at_least: {grains: 2}}
        do: [{set: {grains: 0}}, {set_cooldown: 0, who: bearer}, {show: sparkle}]

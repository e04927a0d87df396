name: Purse Charm
description: Each foe that dies gives you 2 gold, and 2 more if you ever hurt it while it was unaware of you.
tags: [charm]
notable: true
carry: pouch
equip: purse-charm
variables: {value: 70}
triggers:
  - when: before_hit
    if: [{any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {not: {awareness: hunting, who: other}}]
    do: {set: {pickpocketed: 1}, who: other}
  - when: before_death
    range: 8
    if: [{is_hero: true, who: bearer}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {below: {robbed: 1}, who: other}]
    # One that rises again gives nothing more.
    do:
      - {set: {robbed: 1}, who: other}
      - {add: {gold: 2}}
      - {if: {at_least: {pickpocketed: 1}, who: other}, add: {gold: 2}}

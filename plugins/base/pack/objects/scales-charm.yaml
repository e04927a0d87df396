name: Scales Charm
description: Your blows do 1 more for each 30 gold that you carry, up to 4.
tags: [charm]
notable: true
carry: pouch
equip: scales-charm
variables: {value: 70}
triggers:
  - when: before_hit
    if: [{kind: physical}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}]
    do:
      - {if: {at_least: {gold: 30}}, change_amount: 1}
      - {if: {at_least: {gold: 60}}, change_amount: 1}
      - {if: {at_least: {gold: 90}}, change_amount: 1}
      - {if: {at_least: {gold: 120}}, change_amount: 1}

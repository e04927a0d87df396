name: Garnet Charm
description: While you are under half of your health, all that you do to foes is half as much again.
tags: [charm]
notable: true
carry: pouch
equip: garnet-charm
variables: {value: 70}
triggers:
  - when: before_hit
    if: [{any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {health_below: 50}]
    do: {scale_amount: 150}

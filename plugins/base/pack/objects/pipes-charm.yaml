name: Pipes Charm
description: Your blows do 2 more to a foe that is beside a friend of yours. Every fourth blow charms its victim for 6 turns, if another foe is within four steps. No boss is charmed.
tags: [charm]
notable: true
carry: pouch
equip: pipes-charm
variables: {value: 70, blows: 0}
triggers:
  - when: before_hit
    if: [{kind: physical}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {exists: friends, near: other, range: 1}]
    do: {change_amount: 2}
  - when: hit
    do:
      - {add: {blows: 1}}
      - if: [{at_least: {blows: 4}}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {health_above: 0, who: other}, {not: {tag: boss}}, {exists: foes, near: other, range: 4, count: 2}]
        do: [{set: {blows: 0}}, {afflict: charmed, turns: 6}]

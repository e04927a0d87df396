name: Icicle Charm
description: A blow that leaves a chilled foe under a third of its health shatters it, unless it is a boss. A foe that dies chills those within two steps of it.
tags: [charm]
notable: true
carry: pouch
equip: icicle-charm
variables: {value: 70}
triggers:
  - when: hit
    if: [{any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {health_above: 0, who: other}, {status: chilled, who: other}, {health_below: 33, who: other}, {not: {tag: boss}}]
    do: [{say: It shatters!}, {show: sparkle, near: other}, {kill: other, damage_kind: cold}]
  - when: before_death
    range: 8
    if: [{is_hero: true, who: bearer}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}]
    do: {afflict: chilled, who: foes, near: other, range: 2}

name: Collar Charm
description: Once on each depth, a wound that leaves you under half of your health brings a sheepdog. Each foe that dies heals your friends by 2.
tags: [charm]
notable: true
carry: pouch
equip: collar-charm
variables: {value: 70, called: 0}
triggers:
  - when: hurt
    if: [{health_below: 50}, {below: {called: 1}}]
    do: [{set: {called: 1}}, {spawn: sheepdog, near: hero, range: 2, joins: hero}, {say: A sheepdog runs to your side.}]
  - when: before_death
    range: 8
    if: [{is_hero: true, who: bearer}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}]
    do: {heal: 2, who: friends}
  - when: leaving
    do: {set: {called: 0}}

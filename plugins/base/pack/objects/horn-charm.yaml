name: Horn Charm
description: A ram joins you at once, and another on each depth. It butts your foes, and may knock them back.
tags: [charm]
notable: true
carry: pouch
equip: horn-charm
variables: {value: 70, called: 0}
triggers:
  - when: taken
    if: [{is_hero: true, who: bearer}, {below: {called: 1}}]
    do: [{set: {called: 1}}, {spawn: ram, near: hero, range: 2, joins: hero}, {say: A ram answers the horn.}]
  - when: arrived
    if: [{is_hero: true, who: bearer}, {below: {called: 1}}]
    do: [{set: {called: 1}}, {spawn: ram, near: hero, range: 2, joins: hero}, {say: A ram answers the horn.}]
  - when: leaving
    do: {set: {called: 0}}

name: Scythe Charm
description: A blow that kills takes no time, so you act again before any foe does. Your next blow does 2 more.
tags: [charm]
notable: true
carry: pouch
equip: scythe-charm
variables: {value: 70, reaping: 0, whetted: 0}
triggers:
  - when: hit
    if: [{any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {not: {health_above: 0, who: other}}, {below: {reaping: 1}}]
    do: [{set: {reaping: 1, whetted: 1}}, {show: slash, near: other}, {delay: -100, who: bearer}]
  - when: before_hit
    if: [{kind: physical}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {at_least: {whetted: 1}}]
    do: [{change_amount: 2}, {set: {whetted: 0}}]
  # Several kills with one sweep give back one action.
  - when: before_action
    if: {at_least: {reaping: 1}}
    do: {set: {reaping: 0}}

name: Bull Charm
description: A blow straight after a step does 2 more, and pushes the foe back a tile. Then it rests for 15 turns.
tags: [charm]
notable: true
carry: pouch
equip: bull-charm
variables: {value: 70, momentum: 0, resting: 0}
triggers:
  - when: before_action
    if: {any: [{kind: wait}, {kind: use}]}
    do: {set: {momentum: 0}}
  - when: heard
    event: moved
    range: 0
    if: [{is_hero: true, who: bearer}, {is_hero: true}]
    do: {set: {momentum: 1}}
  - when: before_hit
    if: [{kind: physical}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {at_least: {momentum: 1}}, {below: {resting: 1}}]
    do: {change_amount: 2}
  - when: hit
    do:
      - if: [{at_least: {momentum: 1}}, {below: {resting: 1}}]
        do: [{set: {resting: 15}}, {show: slam, near: other}, {push: 1}]
      - {set: {momentum: 0}}
  - when: missed
    do: {set: {momentum: 0}}
  - when: turn
    if: {at_least: {resting: 1}}
    do: {add: {resting: -1}}

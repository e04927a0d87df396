name: Tower Shield
description: Takes 1 off every unmarked blow, and nothing can push you. Your own blows do 2 less.
tags: [armour, metal]
depths: [4, 9]
weight: 1
carry: slot
equip: off-hand
variables: {value: 55}
behaviours: [{id: gear, armour: 1, damage: -2}]
triggers:
  - {when: before_action, if: {kind: slide}, do: {cancel: true}}

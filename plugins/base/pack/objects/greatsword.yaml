name: Greatsword
description: Adds 3 damage. Wait a turn to raise it, and a blow on your next turn does double.
tags: [weapon, metal]
depths: [6, 9]
weight: 2
carry: slot
equip: weapon
variables: {value: 70}
behaviours: [{id: gear, damage: 3}]
triggers:
  - {when: before_action, if: {kind: wait}, do: {afflict: braced, who: bearer}}
  - {when: before_hit, if: [{kind: physical}, {status: braced}], do: {scale_amount: 200}}
  - {when: hit, do: {cure: braced}}

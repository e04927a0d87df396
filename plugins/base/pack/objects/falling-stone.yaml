name: Falling Stone
description: It lands here next turn, for 4 to 6.
verbs: [hits]
z: 11
triggers:
  - {when: spawned, do: {intend: [4, 6], near: me, damage_kind: crushing}}
  - when: turn
    do: [{show: slam}, {damage: [4, 6], who: creatures, range: 0, damage_kind: crushing}, {remove: me}]

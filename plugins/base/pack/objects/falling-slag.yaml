name: Falling Slag
description: It is about to land here, for 7 to 9.
z: 11
verbs: [burns]
triggers:
  - {when: spawned, do: {intend: [7, 9], near: me, damage_kind: fire}}
  - when: turn
    do:
      - {show: slam}
      - {damage: [7, 9], range: 0, damage_kind: fire}
      - {damage_terrain: 8, damage_kind: fire}
      - {spawn: slag}
      - {cancel_intent: true}
      - {remove: me}

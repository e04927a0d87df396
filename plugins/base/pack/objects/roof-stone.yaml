name: Falling Stone
description: Lands next turn, for 10 to 13 to whoever is under it.
verbs: [crushes]
z: 11
triggers:
  - when: spawned
    do: {intend: [10, 13], near: me, damage_kind: crushing}
  - when: turn
    do:
      - show: slam
      - {damage: [10, 13], range: 0, damage_kind: crushing}
      - remove: me

name: Steam Vent
description: While it is open and in sight of both you and a foe, it hisses on every fourth turn, and on the next scalds whoever is on it for 8 to 10.
z: 1
verbs: [scalds]
variables: {open: 1, pressure: 0}
triggers:
  - when: turn
    if: {any: [{variable: {pressure: 3}}, {all: [{variable: {open: 1}}, {in_sight: true}, {in_sight: true, who: foes}]}]}
    do:
      - {add: {pressure: 1}}
      - {if: {variable: {pressure: 3}}, do: [{pose: hiss}, {intend: [8, 10], near: me, damage_kind: scalding}]}
      - if: {variable: {pressure: 4}}
        do: [{pose: idle}, {show: scald}, {damage: [8, 10], range: 0, damage_kind: scalding}, {cancel_intent: true}, {set: {pressure: 0}}]

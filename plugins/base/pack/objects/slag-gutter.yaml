name: Slag Gutter
description: While the pour is on, it fills with slag on every eighth turn, for 7 to 9.
invisible: true
verbs: [burns]
variables: {filling: 0}
triggers:
  # A pour that has been marked still comes when the signal goes off.
  - when: turn
    if: {any: [{signal_on: pour}, {variable: {filling: 7}}]}
    do:
      - {add: {filling: 1}}
      - {if: {variable: {filling: 7}}, intend: [7, 9], near: me, damage_kind: fire}
      - if: {variable: {filling: 8}}
        do:
          - {cancel_intent: true}
          - {damage: [7, 9], range: 0, damage_kind: fire}
          - {spawn: {terrain: slag, lasts: 2}}
          - {set: {filling: 0}}

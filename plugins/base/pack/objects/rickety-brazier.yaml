name: Rickety Brazier
description: Touch it, and two turns later it falls, for 8 to 11 fire damage within two tiles. Once the Rat King is stamping, coming that near is enough.
verbs: [burns]
light: {radius: 4, colour: "#ff9a4a"}
behaviours: [{id: decor, solid: true}]
variables: {falls: 0}
triggers:
  - when: touched
    if: {variable: {falls: 0}}
    do:
      - {say: The brazier rocks!, pose: rock, set: {falls: 3}}
      - {intend: [8, 11], near: me, range: 2, damage_kind: fire, turns: 3}
  - when: turn
    if: {at_least: {falls: 1}}
    do:
      - add: {falls: -1}
      - if: {variable: {falls: 0}}
        do:
          - say: The brazier crashes down!
          - {show: blast, range: 2}
          - {damage: [8, 11], range: 2, damage_kind: fire}
          - {damage_terrain: 1, range: 2, damage_kind: fire}
          - remove: me
    otherwise:
      - if: [{within: 2}, {health_below: 66, who: monsters, only: rat-king, range: 20}]
        do:
          - {say: The brazier rocks!, pose: rock, set: {falls: 2}}
          - {intend: [8, 11], near: me, range: 2, damage_kind: fire, turns: 2}

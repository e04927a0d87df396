name: Cracked Floor
description: Once the Hollow King rises, it is marked for three turns and then falls into the chasm. The outer ring goes first.
z: 0
variables: {holds: 4}
triggers:
  - when: turn
    if: [{within: 16, who: hero}, {status: unbound, who: monsters, only: hollow-king, range: 20}]
    do:
      - add: {holds: -1}
      - {if: {variable: {holds: 3}}, pose: shake}
      - {if: {variable: {holds: 3}}, intend: [4, 8], near: me, damage_kind: falling, turns: 3}
      - {if: {below: {holds: 1}}, do: [{set_terrain: chasm}, {remove: me}]}
    otherwise:
      - {if: {below: {holds: 4}}, do: [{pose: idle}, {cancel_intent: true}, {set: {holds: 4}}]}

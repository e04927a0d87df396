name: Call a Ram
description: A ram charges in at a spot within four steps, does 2 to 4 damage to each foe on or beside that, and stays to fight. Only four answer on each depth.
carry: ability
cooldown: 8
variables: {rams: 4}
triggers:
  - when: used
    range: 4
    do:
      - {spawn: ram, near: target, range: 1, joins: hero}
      - {if: {not: {exists: new}}, spawn: ram, near: bearer, range: 1, joins: hero}
      - if: {exists: new}
        do:
          - {show: slam}
          - {damage: [2, 4], who: foes, near: target, range: 1, damage_kind: crushing}
          - {add: {rams: -1}}
          - {say: "Rams left on this depth: {rams}."}
      - {if: {not: {exists: new}}, say: There is no room there for a ram.}
  # Refused in this way, it costs no turn.
  - when: before_action
    if: [{kind: use}, {is: call-ram}, {below: {rams: 1}}]
    do: [{say: No more rams will answer on this depth.}, {cancel: true}]
  - when: arrived
    do: {set: {rams: 4}}

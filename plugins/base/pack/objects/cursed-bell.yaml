name: Cursed Bell
description: Every fourth blow tolls it, and stuns the foes within two steps for 2 turns, but it is heard for 20 steps, and brings others. It cannot be dropped or taken off.
tags: [charm, cursed]
notable: true
carry: pouch
equip: cursed-bell
variables: {value: 70, blows: 0}
triggers:
  - when: hit
    do:
      - {add: {blows: 1}}
      - if: {at_least: {blows: 4}}
        do:
          - {set: {blows: 0}}
          - {say: The Cursed Bell tolls.}
          - {show: wail}
          - {afflict: stunned, who: foes, range: 2}
          - {noise: 20}
  # The hero is the `other` only when the action is about this item.
  - name: clings
    when: before_action
    if: [{any: [{kind: drop}, {kind: unequip}]}, {is_hero: true}]
    do: [{say: The Cursed Bell will not let go.}, {cancel: true}]

name: Mask Charm
description: Every sixth time that a foe beside you would hurt you, it strikes a shadow. Unless it is a boss, it then loses you, and is open to a surprise.
tags: [charm]
notable: true
carry: pouch
equip: mask-charm
variables: {value: 70, wounds: 0, fooled: 0}
triggers:
  - when: before_hurt
    if: [{any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {within: 1, who: other}]
    do:
      - {add: {wounds: 1}}
      - if: {at_least: {wounds: 6}}
        do:
          - {set: {wounds: 0}}
          - {cancel: true}
          - {say: It strikes only a shadow.}
          - {if: {not: {tag: boss}}, do: [{afflict: baffled}, {set: {fooled: 1}}]}
  # The noise of its own blow has set it hunting again.
  - when: heard
    event: attacked
    range: 1
    if: [{at_least: {fooled: 1}}, {status: baffled, who: other}]
    do: [{set: {fooled: 0}}, {set_awareness: wandering, who: other}]
  - when: turn
    if: {at_least: {fooled: 1}}
    do: {set: {fooled: 0}}

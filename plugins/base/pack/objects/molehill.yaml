name: Heaving Earth
description: A Giant Mole bursts up here next turn, for 9 to 12.
verbs: [hits]
triggers:
  - when: spawned
    do: [{say: The earth heaves!}, {intend: [9, 12], near: me, damage_kind: crushing}]
  - when: turn
    do:
      - {pose: idle, who: owner}
      - if: [{health_above: 0, who: owner}, {not: [{status: pinned, who: owner}, {status: stunned, who: owner}]}]
        do:
          - {show: slam}
          - {damage: [9, 12], who: creatures, range: 0, damage_kind: crushing}
          - {teleport: owner, near: me}
          - {if: {not: {exists: creatures, range: 0}}, afflict: stunned, who: owner}
      - {remove: me}

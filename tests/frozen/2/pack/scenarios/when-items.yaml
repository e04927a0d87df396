extends: stage
things:
  - id: ring
    at: [2, 1]
    with:
      triggers:
        - {when: taken, do: {announce: "When taken."}}
        - {when: unequipped, do: {announce: "When unequipped."}}
        - {when: dropped, do: {announce: "When dropped."}}
        - {when: recharged, if: {amount: 2}, do: {announce: "When recharged."}}
        - {when: equipped, do: [{announce: When equipped.}, {heal: 1, who: bearer}]}
inventory:
  - id: knack
    with:
      triggers:
        - when: used
          if: {variable: {step: 0}}
          do:
            - {set_health: 40}
            - {unequip: ring}
            - {equip: ring}
            - {recharge: 2, who: hero}
            - {afflict: duller, who: me, turns: 1}
            - {add: {step: 1}}
        - when: used
          if: {variable: {step: 1}}
          do:
            - {unequip: ring}
            - {drop: ring}
            - {add: {step: 1}}
moves: e ability:1*2
expect:
  hero: {health: 41, inventory: []}
  events:
    - {text: "When taken."}
    - {text: "When equipped."}
    - {text: "When recharged."}
    - {text: "When unequipped."}
    - {text: "When dropped."}
    - {text: "It brightens."}

extends: stage
things:
  - id: stool
    at: [3, 1]
    with:
      triggers:
        - {when: spawned, do: {announce: "When spawned."}}
        - {when: arrived, do: {announce: "When arrived."}}
        - {when: entered, by: hero, do: {announce: "When entered."}}
        - {when: exited, range: 1, by: anyone, do: {announce: "When exited."}}
        - {when: cleared, area: [[1, 1], [7, 3]], do: {announce: "When cleared."}}
        - {when: signal_on, signal: bell, do: {announce: "When signal_on."}}
        - {when: signal_off, signal: bell, do: {announce: "When signal_off."}}
        - {when: changed, variable: beads, do: {announce: "When changed."}}
        - {when: leaving, do: {announce: "When leaving."}}
        - {when: entered, name: by-a-monster, area: [[6, 3], [7, 3]], by: monster, do: {announce: A monster came.}}
        - {when: turn, every: 3, once: true, do: {announce: Three turns.}}
        - {when: turn, name: poor, if: {below: {beads: 11}}, do: {announce: Poor.}, otherwise: {announce: Rich.}}
  - {id: doll, at: [5, 3]}
inventory:
  - id: knack
    with:
      triggers:
        - when: used
          if: {variable: {step: 0}}
          do:
            - {signal_on: bell}
            - {add: {beads: 1}}
            - {step: east, who: monsters}
            - {add: {step: 1}}
        - when: used
          if: {variable: {step: 1}}
          do:
            - {signal_off: bell}
            - {kill: foes}
            - {add: {step: 1}}
        - when: used
          if: {variable: {step: 2}}
          do:
            - {descend: true}
            - {add: {step: 1}}
below: [loft]
moves: e*4 reload wait*2 ability:1*3
expect:
  depth: 2
  events:
    - {text: "When spawned."}
    - {text: "When arrived."}
    - {text: "When entered."}
    - {text: "When exited."}
    - {text: "When cleared."}
    - {text: "When signal_on."}
    - {text: "When signal_off."}
    - {text: "When changed."}
    - {text: "When leaving."}
    - {text: "A monster came."}
    - {text: Three turns., count: 1, turn: 3}
    - {text: Poor., count: 6}
    - {text: "Rich."}

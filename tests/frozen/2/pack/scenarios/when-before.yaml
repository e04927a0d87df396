extends: stage
things:
  - id: doll
    at: [3, 1]
    with:
      strategy: chase
      triggers:
        - {when: before_hurt, if: {kind: sun}, do: {scale_amount: 200}}
        - {when: before_hurt, name: mirror, if: {kind: spark}, do: {reflect: true}}
        - {when: before_healing, do: {change_amount: 2}}
        - {when: before_status, if: {amount: [5, 9]}, do: {cancel: true}}
        - {when: before_action, if: {kind: slide}, do: {cancel: true}}
        - {when: before_decision, do: {cancel: true}}
  - id: stool
    at: [6, 3]
    with:
      triggers:
        - {when: before_death, range: 1, do: {cancel: true}}
  - {id: doll, at: [7, 3]}
inventory:
  - id: knack
    with:
      triggers:
        - when: used
          do:
            - {damage: 4, at: [3, 1], damage_kind: sun}
            - {damage: 5, at: [3, 1], damage_kind: spark}
            - {heal: 1, at: [3, 1]}
            - {afflict: dull, at: [3, 1], turns: 6}
            - {push: 2, at: [3, 1]}
            - {damage: 99, at: [7, 3]}
moves: ability:1 wait
expect:
  hero: {health: 45}
  things: [{kind: doll, at: [3, 1], health: 15, statuses: []}, {kind: doll, at: [7, 3], health: 1}]

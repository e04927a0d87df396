extends: stage
hero: {id: heir, with: {strength: 1, triggers: [{when: dodged, do: {announce: When dodged.}}]}}
things:
  - id: doll
    at: [2, 1]
    with:
      triggers:
        - {when: hit, do: {announce: "When hit."}}
        - {when: died, do: {announce: "When died."}}
        - {when: moved, do: {announce: "When moved."}}
        - {when: hurt, once: true, do: [{announce: When hurt.}, {attack: other}]}
        - {when: before_hit, do: {change_amount: 2}}
        - {when: before_blow, do: {change_amount: 1000}}
  - id: doll
    at: [1, 2]
    with:
      triggers:
        - {when: missed, do: {announce: "When missed."}}
        - {when: turn, once: true, do: {attack: foe}}
        - {when: before_blow, do: {cancel: true}}
  - id: doll
    at: [7, 3]
    with:
      awareness: asleep
      senses: {sight: 1}
      triggers:
        - {when: noticed, do: {announce: "When noticed."}}
inventory:
  - id: knack
    with:
      triggers:
        - when: used
          if: {variable: {step: 0}}
          do:
            - {damage: 1, at: [2, 1]}
            - {set_awareness: hunting, at: [7, 3]}
            - {add: {step: 1}}
        - when: used
          if: {variable: {step: 1}}
          do:
            - {push: 2, at: [2, 1], direction: east}
            - {add: {step: 1}}
        - when: used
          if: {variable: {step: 2}}
          do:
            - {kill: monsters, at: [4, 1], damage_kind: void}
            - {add: {step: 1}}
moves: ability:1*3
expect:
  hero: {health: 47}
  things: [{kind: doll, at: [4, 1], dead: true}]
  events:
    - {text: "When hurt."}
    - {text: "When hit."}
    - {text: "When missed."}
    - {text: "When dodged."}
    - {text: "When noticed."}
    - {text: "When moved."}
    - {text: "When died."}

extends: stage
things:
  - {id: newt, at: [5, 1]}
  - {id: newt, at: [6, 1]}
  - {id: doll, at: [7, 1], with: {statuses: [gilded]}}
  - {id: cloak, at: [4, 1]}
  - {terrain: pond, at: [3, 3]}
  - {terrain: mere, at: [4, 3]}
  - {id: doll, at: [4, 3]}
  - {terrain: pond, at: [7, 3]}
inventory:
  - id: knack
    with:
      triggers:
        - when: used
          do:
            - {damage: 1, at: [5, 1], damage_kind: salt}
            - {damage: 1, at: [6, 1], damage_kind: sun}
            - {damage: 1, at: [7, 1], damage_kind: acid}
            - {damage: 1, who: objects, at: [4, 1], damage_kind: moth}
            - {damage_terrain: 9, at: [3, 3], damage_kind: spark}
            - {damage_terrain: 1, at: [7, 3], damage_kind: sun}
            - {damage: 1, at: [1, 3], damage_kind: grit}
            - {damage: 1, at: [1, 3], damage_kind: song}
            - {damage: 1, at: [1, 3], damage_kind: soak}
moves: ability:1
expect:
  things:
    - {kind: doll, at: [5, 1]}
    - {kind: newt, at: [6, 1], health: 6}
    - {kind: doll, at: [7, 1], health: 18, statuses: [dull]}
    - {kind: cloak, count: 0}
    - {kind: bead, count: 2}
    - {kind: doll, at: [4, 3], health: 18}
  terrain: [{kind: pond, count: 2}, {kind: mist, at: [7, 3]}]
  events:
    - {text: "The newt dries."}
    - {text: "The gilt peels."}

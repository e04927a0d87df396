extends: stage
unknown_items: true
things:
  - {id: tonic, at: [2, 1]}
  - id: doll
    at: [3, 1]
    with:
      side: neutral
      inventory: [ring]
      abilities: [hurrah]
      triggers:
        - {when: touched, do: [{steal: cloak}, {hand_over: ring}, {take: bead}, {use: hurrah}, {adopt: objects, only: stool}, {bring_along: me}]}
  - id: stool
    at: [5, 1]
    with:
      triggers:
        - {when: turn, if: {exists: owner}, once: true, do: {damage: 2, who: owner}}
inventory:
  - cloak
  - bead
  - bead
  - id: knack
    with:
      triggers:
        - when: used
          if: {variable: {step: 0}}
          do:
            - {identify: hero}
            - {set_cooldown: 2}
            - {delay: 100, who: monsters}
            - {add: {step: 1}}
        - when: used
          if: {variable: {step: 1}}
          do:
            - {descend: true}
            - {add: {step: 1}}
below: [loft]
moves: e*2 ability:1*2 wait*2 ability:1
expect:
  depth: 2
  variables: {cheers: 1}
  hero: {inventory: [bead, tonic, ring]}
  things: [{kind: doll, health: 18, inventory: [cloak]}, {kind: tonic, carried: true, name: Tonic}]
  events:
    - {type: identify, count: 1}
    - {type: refused, count: 1}

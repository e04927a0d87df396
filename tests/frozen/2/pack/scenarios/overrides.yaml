extends: stage
things:
  - id: doll
    at: [7, 1]
    with:
      advice: Leave it be.
      notable: true
      regions: [garden]
      habitat: pond
      stealth: 5
      tags: [odd]
      variables: {spots: 8}
      reacts: {to: sun, gone: true}
  - id: stool
    at: [2, 1]
    with:
      carry: slot
      cooldown: 5
      notable: true
      regions: [garden]
      habitat: pond
      stealth: 5
      tags: [odd]
      variables: {spots: 9}
      reacts: {to: sun, gone: true}
  - {id: ring, at: [7, 2], with: {unknown_as: flask-look}}
  - {id: door, at: [7, 3], with: {hint: {id: stool, with: {in_wall: true}}}}
  - {terrain: rime, at: [4, 2], damage: 1, kind: frost, status: dull, lasts: 9, once: true, airborne: true, opaque: true, with: {name: Hoar}}
unknown_items: true
expect:
  things:
    - {kind: doll, variables: {spots: 8}}
    - {kind: stool, variables: {spots: 9}}
    - {kind: ring, name: Blue Flask}
  terrain: [{kind: rime, at: [4, 2]}]

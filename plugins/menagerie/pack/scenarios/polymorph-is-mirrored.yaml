description: The sting comes back, and nobody changes.
layout:
  - "#######"
  - "#@...T#"
  - "#######"
legend:
  T: mirror-totem
inventory: [wand-of-polymorph]
moves: use:1
expect:
  hero: {kind: princess, health: 29}
  things:
    - {kind: mirror-totem}
  events:
    - {type: transform, count: 0}

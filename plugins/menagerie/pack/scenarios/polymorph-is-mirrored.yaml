description: The bolt is turned, and nobody changes.
layout:
  - "#######"
  - "#@...T#"
  - "#######"
legend:
  T: mirror-totem
inventory: [wand-of-polymorph]
moves: use:1
expect:
  hero: {kind: princess, health: 30}
  things:
    - {kind: mirror-totem}
  events:
    - {type: transform, count: 0}
    - {text: turns the bolt back}

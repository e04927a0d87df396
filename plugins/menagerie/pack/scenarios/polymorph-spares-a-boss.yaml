description: The Rat King is only stung.
layout:
  - "#######"
  - "#@...R#"
  - "#######"
legend:
  R: {id: rat-king, with: {pace: 0}}
inventory: [wand-of-polymorph]
moves: use:1
expect:
  things:
    - {kind: rat-king, health: 55, inventory: [great-key]}
  events:
    - {text: keeps its shape}

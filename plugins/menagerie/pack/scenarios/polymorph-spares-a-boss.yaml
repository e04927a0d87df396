description: The Rat King keeps his shape.
layout:
  - "#######"
  - "#@...R#"
  - "#######"
legend:
  R: {id: rat-king, with: {pace: 0, health: 56}}
inventory: [wand-of-polymorph]
moves: use:1
expect:
  things:
    - {kind: rat-king, health: 56, inventory: [great-key]}
  events:
    - {text: keeps its shape}

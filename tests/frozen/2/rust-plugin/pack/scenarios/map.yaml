extends: stage
inventory: [{id: rite, steps: "tile 3, map 3, tile 3, tile 5, forget 9, tile 3"}]
layout:
  - "#########"
  - "#>@.#...#"
  - "#########"
moves: ability:1:2,1*6
expect:
  explored: 3
  events:
    - {text: "[5, 1] is explored false", count: 2}
    - {text: "[5, 1] is explored true", count: 1}
    - {text: "[7, 1] is explored false"}
    - {text: "Rite: [5, 1] is None away, strands true."}

description: She learns the floor behind the wall. A second scroll has nothing to add, and is kept.
layout:
  - "########"
  - "#@.#...#"
  - "#..#..>#"
  - "########"
inventory: [scroll-of-mapping, scroll-of-mapping]
moves: use:1 reload use:1
expect:
  explored: 10
  turn: 1
  hero: {inventory: [scroll-of-mapping]}

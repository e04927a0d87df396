name: The Guard Post
depths: [2, 3]
weight: 10
layout:
  - "####+####"
  - "#s......#"
  - "#.##d##.#"
  - "+.#g$p#.#"
  - "#.#####.#"
  - "#.......#"
  - "#########"
legend:
  g: grenade
  s: {id: snake, with: {strategy: {id: patrol, route: [[7, 1], [7, 5], [1, 5], [1, 1]]}}}
  d: door
  "$": {id: coins, amount: [8, 14]}
  p: health-potion

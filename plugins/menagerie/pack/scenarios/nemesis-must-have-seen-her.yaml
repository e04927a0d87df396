description: One that never met her stays where he is.
layout:
  - "########"
  - "#>@.#.N#"
  - "########"
legend:
  N: {id: black-knight, with: {health: 30, strength: 6, pace: 0}}
below: [landing]
moves: wait w
expect:
  depth: 2
  things:
    - {kind: black-knight, count: 0}

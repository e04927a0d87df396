description: A step on it hurts her, and shows what it is.
seeds: [1, 2, 3]
hero: {id: base:princess, with: {health: 30}}
inventory: []
layout:
  - "#####"
  - "#@t.#"
  - "#####"
legend:
  t: ID
moves: e
expect:
  hero: {at: [2, 1], health: [25, 27]}
  things: [{kind: ID, disguised: false}]

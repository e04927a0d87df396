description: She walks onto the scorch marks.
seeds: [1, 2, 3, 4]
layout:
  - "#####"
  - "#@a.#"
  - "#####"
legend:
  a: hidden-fire-trap
moves: e
expect:
  hero: {statuses: [burning]}
  things: [{kind: hidden-fire-trap, disguised: false}]

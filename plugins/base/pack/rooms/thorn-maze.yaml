name: The Thorn Maze
depths: [4, 6]
weight: 8
layout:
  - "#############"
  - "#?t...t...t.#"
  - "#.t.t.t.t.t.#"
  - "#.t.t.t.t.t.+"
  - "#...t...t...#"
  - "#############"
legend:
  t: thorns
  "?": {one_of: [heart, charm-scroll, buckler]}

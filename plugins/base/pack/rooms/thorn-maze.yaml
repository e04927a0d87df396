name: The Thorn Maze
depths: [4, 6]
regions: [warrens]
weight: 8
layout:
  - "#########"
  - "#..t?t.m#"
  - "#.ttttt.#"
  - "+...t...+"
  - "#tt...tt#"
  - "#########"
legend:
  t: thorns
  m: murder-hornet
  "?": {one_of: [troll-draught, charm-scroll, buckler]}

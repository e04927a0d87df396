description: On the first depth, a troll becomes one of its beasts, and never anything deeper.
seeds: [1, 2, 3, 4, 5, 6, 7, 8]
layout:
  - "#######"
  - "#@...t#"
  - "#######"
legend:
  t: troll
inventory: [wand-of-polymorph]
moves: use:1
expect:
  things:
    - {kind: troll, count: 0}
    - {kind: snake, count: 0}
    - {kind: tusker, count: 0}
    - {side: dungeon, dead: false, count: 1}
  events:
    - {type: transform, count: 1}

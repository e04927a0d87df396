description: It begins coiled behind its head in a corridor, turns about at the dead end, and comes head first.
seeds: [1, 2, 3]
layout:
  - "#############"
  - "#@.........W#"
  - "#############"
legend:
  W: {id: long-worm, length: 3, with: {strategy: {id: chase, range: 20}}}
moves: wait*2 reload wait*2
expect:
  things:
    - {kind: long-worm, at: [5, 1]}
    - {kind: worm-segment, at: [6, 1], dead: false}
    - {kind: worm-segment, at: [7, 1], dead: false}
    - {kind: worm-segment, at: [8, 1], dead: false}

description: A cut in the middle leaves two worms.
layout:
  - "########"
  - "#W.....#"
  - "###@####"
  - "########"
legend:
  W: {id: long-worm, with: {pace: 0}}
hero: {id: princess, with: {health: 500, strength: 1000, speed: 1000}}
moves: reload n
expect:
  things:
    - {kind: long-worm, at: [1, 1], dead: false}
    - {kind: long-worm, at: [4, 1], health: 8}
    - {kind: worm-segment, dead: false, count: 3}

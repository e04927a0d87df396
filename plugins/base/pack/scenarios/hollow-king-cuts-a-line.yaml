description: Everything on the line is struck, his own side too.
layout:
  - "########"
  - "#.@.s.K#"
  - "########"
legend:
  K: hollow-king
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: wait*2
expect:
  hero: {health: [12, 16]}
  things: [{kind: pink-slime, health: [72, 76]}]

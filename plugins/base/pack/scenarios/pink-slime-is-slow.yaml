description: Three steps in four turns.
layout:
  - "#########"
  - "#@.....s#"
  - "#########"
legend:
  s: pink-slime
moves: wait*4
expect:
  things: [{kind: pink-slime, at: [4, 1]}]

description: Three steps in four turns.
layout:
  - "#########"
  - "#@.....s#"
  - "#########"
legend:
  s: {id: pink-slime, with: {senses: {}}}
moves: wait*4
expect:
  things: [{kind: pink-slime, at: [4, 1]}]

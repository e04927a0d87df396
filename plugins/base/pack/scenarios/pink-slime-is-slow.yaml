description: Three steps in four turns.
hero: {id: princess, with: {health: 30}}
layout:
  - "#########"
  - "#@.....s#"
  - "#########"
legend:
  s: {id: pink-slime, with: {health: 40, strength: 4, speed: 6, senses: {}}}
moves: wait*4
expect:
  things: [{kind: pink-slime, at: [4, 1]}]

description: In five of her turns, it takes three steps.
inventory: [haste-potion]
layout:
  - "###########"
  - "#@.......s#"
  - "###########"
legend:
  s: {id: pink-slime, with: {pace: 100, strategy: chase, senses: {}}}
moves: use:1 wait*4
expect:
  things: [{kind: pink-slime, at: [6, 1]}]

description: In five of her turns, it takes three steps.
hero: {id: princess, with: {health: 30}}
inventory: [haste-potion]
layout:
  - "###########"
  - "#@.......s#"
  - "###########"
legend:
  s: {id: pink-slime, with: {health: 40, strength: 4, speed: 6, pace: 100, strategy: chase, senses: {}}}
moves: use:1 wait*4
expect:
  things: [{kind: pink-slime, at: [6, 1]}]

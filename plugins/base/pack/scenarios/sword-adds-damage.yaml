description: A sword is wielded at once, and can be put away.
hero: {id: princess, with: {health: 500, strength: 0}}
layout:
  - "#####"
  - "#@ws#"
  - "#####"
legend:
  w: sword
  s: {id: snake, with: {health: 9, speed: 0, pace: 0, strength: 0}}
moves: e*2 use:1 e
expect:
  things: [{kind: snake, health: 7}]

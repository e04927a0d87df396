description: Neither he nor his holes stir until she is four steps away.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
layout:
  - "###########"
  - "#@.....K.h#"
  - "###########"
legend:
  K: {id: rat-king, with: {health: 100, strength: 4, speed: 0}}
  h: rat-hole
moves: wait*10 e*2
expect:
  things: [{kind: rat-king, at: [7, 1]}, {kind: rat, count: 0}]
  events: [{text: looks up from his supper, turn: 12, count: 1}]

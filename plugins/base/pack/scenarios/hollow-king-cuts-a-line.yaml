description: Everything on the line is struck, his own side too.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
layout:
  - "########"
  - "#.@.s.K#"
  - "#......#"
  - "########"
legend:
  K: {id: hollow-king, with: {health: 100, strength: 4, speed: 0, variables: {roused: 1}}}
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: wait*2
expect:
  hero: {health: [475, 490]}
  things: [{kind: pink-slime, health: [65, 80]}]

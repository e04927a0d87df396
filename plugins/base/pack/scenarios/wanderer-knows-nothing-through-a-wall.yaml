description: It is two steps away.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
layout:
  - "#####"
  - "#@#t#"
  - "#####"
legend:
  t: {id: troll, with: {health: 40, strength: 4, speed: 6}}
moves: wait*10
expect:
  things: [{kind: troll, awareness: wandering}]

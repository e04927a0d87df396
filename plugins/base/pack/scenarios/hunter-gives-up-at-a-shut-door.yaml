description: She shuts it behind her.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
layout:
  - "############"
  - "#.d@......t#"
  - "############"
legend:
  d: door
  t: {id: troll, with: {health: 40, strength: 4, speed: 6, senses: {}}}
moves: w*3 shut wait*40
expect:
  things: [{kind: troll, awareness: wandering}]
  hero: {health: 30, at: [1, 1]}

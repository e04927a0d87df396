description: She shuts it behind her.
seeds: [1, 2, 3, 4]
layout:
  - "############"
  - "#.d@......t#"
  - "############"
legend:
  d: door
  t: {id: troll, with: {senses: {}}}
moves: w*3 shut wait*40
expect:
  things: [{kind: troll, awareness: wandering}]
  hero: {health: 30, at: [1, 1]}

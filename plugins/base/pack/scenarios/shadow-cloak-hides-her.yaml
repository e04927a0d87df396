description: With carpet under her too, she is never noticed.
seeds: [1, 2]
hero: {id: princess, with: {health: 30}}
inventory: [shadow-cloak]
layout:
  - "######"
  - "#@c.t#"
  - "######"
legend:
  c: {terrain: carpet}
  t: {id: troll, with: {health: 40, strength: 4, speed: 6, awareness: asleep}}
moves: e wait*40
expect:
  things: [{kind: troll, awareness: asleep}]

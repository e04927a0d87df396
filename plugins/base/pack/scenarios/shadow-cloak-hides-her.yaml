description: With carpet under her too, she is never noticed.
seeds: [1, 2]
inventory: [shadow-cloak]
layout:
  - "######"
  - "#@c.t#"
  - "######"
legend:
  c: {terrain: carpet}
  t: {id: troll, with: {awareness: asleep}}
moves: e wait*40
expect:
  things: [{kind: troll, awareness: asleep}]

description: The bell wakes one that is twelve steps away.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
layout:
  - "################"
  - "#@a...........t#"
  - "################"
legend:
  a: alarm-trap
  t: {id: troll, with: {health: 40, strength: 4, speed: 6, awareness: asleep}}
moves: e
expect:
  things: [{kind: troll, awareness: hunting}, {kind: alarm-trap, disguised: false}]

description: The bell wakes one that is twelve steps away.
seeds: [1, 2, 3, 4]
layout:
  - "################"
  - "#@a...........t#"
  - "################"
legend:
  a: alarm-trap
  t: {id: troll, with: {awareness: asleep}}
moves: e
expect:
  things: [{kind: troll, awareness: hunting}, {kind: alarm-trap, disguised: false}]

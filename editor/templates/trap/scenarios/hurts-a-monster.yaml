description: A foe that comes for her across it is hurt too.
seeds: [1, 2, 3]
layout:
  - "#######"
  - "#@..tm#"
  - "#######"
legend:
  t: ID
  m: {id: base:spiderling, with: {health: 20, awareness: hunting}}
moves: wait
expect:
  things: [{kind: base:spiderling, health: [15, 17]}]

description: Near death she hatches what is left.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: sword, damage: 70}]
layout:
  - "#######"
  - "#@K...#"
  - "#..s.s#"
  - "#######"
legend:
  K: {id: brood-mother, with: {health: 100, strength: 4, speed: 0, pace: 0, variables: {roused: 1}}}
  s: {id: brood-sac, with: {variables: {hatches: 99}}}
moves: e wait*2
expect:
  things: [{kind: brood-sac, count: 0}, {kind: spiderling, count: 4}]
  events: [{text: last of her young}]

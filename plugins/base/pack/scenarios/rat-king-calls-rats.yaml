description: A hole gives three rats, and no more.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
layout:
  - "##########"
  - "#@#K.h...#"
  - "##########"
legend:
  K: {id: rat-king, with: {health: 100, strength: 4, speed: 0, pace: 0, variables: {roused: 1}}}
  h: rat-hole
moves: wait*40
expect:
  things: [{kind: rat, count: 3}, {kind: stopped-hole}, {kind: rat-king, inventory: [great-key]}]

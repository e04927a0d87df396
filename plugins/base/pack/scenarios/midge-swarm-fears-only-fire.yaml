description: A great blow does 3, and a bolt of 2 does 6.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 30, speed: 0, inventory: []}}
inventory: [{id: fire-scroll, damage: 2}]
layout:
  - "####"
  - "#@m#"
  - "####"
legend:
  m: {id: midge-swarm, with: {health: 50, strength: 1, speed: 0}}
moves: e use:1:2,1
expect:
  things: [{kind: midge-swarm, health: 41}]

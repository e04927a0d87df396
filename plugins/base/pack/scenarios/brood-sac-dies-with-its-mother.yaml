description: Nothing is left to clear up.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: sword, damage: 100}]
layout:
  - "#######"
  - "#@K..s#"
  - "#######"
legend:
  K: {id: brood-mother, with: {health: 100, strength: 4, speed: 0, pace: 0, variables: {roused: 1}}}
  s: brood-sac
moves: e
expect:
  things: [{kind: brood-sac, dead: true}, {kind: great-key}]

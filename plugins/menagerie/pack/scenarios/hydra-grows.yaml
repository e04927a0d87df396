description: Each cut adds a head.
seeds: [1, 2, 3, 4, 5, 6]
inventory: [sword]
layout:
  - "####"
  - "#@h#"
  - "####"
legend:
  h: {id: hydra, with: {health: 200, speed: 0, pace: 0}}
moves: e reload e
expect:
  things: [{kind: hydra, variables: {heads: 5}}]

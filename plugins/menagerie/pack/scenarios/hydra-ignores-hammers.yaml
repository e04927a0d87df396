description: A blunt weapon cuts nothing off.
seeds: [1, 2, 3, 4, 5, 6]
inventory: [hammer]
layout:
  - "####"
  - "#@h#"
  - "####"
legend:
  h: {id: hydra, with: {health: 200, speed: 0, pace: 0}}
moves: e*2
expect:
  things: [{kind: hydra, health: [1, 199], variables: {heads: 3}}]

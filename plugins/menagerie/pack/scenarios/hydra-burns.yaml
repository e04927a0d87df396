description: While it burns, three cuts kill it.
seeds: [1, 2, 3, 4, 5, 6]
inventory: [sword]
layout:
  - "####"
  - "#@h#"
  - "####"
legend:
  h: {id: hydra, with: {health: 200, speed: 0, pace: 0, statuses: [burning]}}
moves: e reload e*2
expect:
  things: [{kind: hydra, dead: true, variables: {heads: 0}}]

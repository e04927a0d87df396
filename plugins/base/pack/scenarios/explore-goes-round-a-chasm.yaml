description: It finds the way down without a fall.
seeds: [1, 2, 3, 4]
layout:
  - "########"
  - "#@.::..#"
  - "#..::.>#"
  - "#......#"
  - "########"
legend:
  ":": {terrain: chasm}
moves: explore*30
expect:
  outcome: won
  events: [{type: fall, count: 0}]

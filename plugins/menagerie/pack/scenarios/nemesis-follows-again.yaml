description: He is still behind her two depths down.
layout:
  - "########"
  - "#>@...N#"
  - "########"
legend:
  N: {id: black-knight, with: {health: 30, strength: 6, pace: 0}}
below: [landing, landing]
moves: wait w explore*12
expect:
  outcome: won
  events:
    - {text: has followed you down, count: 2}

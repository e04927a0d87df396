description: A monster walks on to it, and burns.
layout:
  - "########"
  - "#@...xs#"
  - "########"
legend:
  x: fire-trap
  s: {id: snake, with: {health: 50}}
moves: wait
expect:
  things: [{kind: snake, statuses: [burning]}]

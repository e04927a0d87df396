description: A monster walks on to it, and burns.
hero: {id: princess, with: {health: 30}}
layout:
  - "########"
  - "#@...xs#"
  - "########"
legend:
  x: fire-trap
  s: {id: snake, with: {health: 50, strength: 4, speed: 6}}
moves: wait
expect:
  things: [{kind: snake, statuses: [burning]}]

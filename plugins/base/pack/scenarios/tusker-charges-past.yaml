description: She steps off the line, and it runs the length of it.
layout:
  - "########"
  - "#.@...t#"
  - "#......#"
  - "########"
legend:
  t: tusker
moves: wait s
expect:
  hero: {health: 30}
  things: [{kind: tusker, at: [1, 1]}]

description: She steps off the line, and it runs the length of it.
hero: {id: princess, with: {health: 30}}
layout:
  - "########"
  - "#.@...t#"
  - "#......#"
  - "########"
legend:
  t: {id: tusker, with: {health: 40, strength: 4, speed: 6}}
moves: wait s
expect:
  hero: {health: 30}
  things: [{kind: tusker, at: [1, 1]}]

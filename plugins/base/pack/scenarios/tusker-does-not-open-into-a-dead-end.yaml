description: She could not leave its line, so it walks up to her.
layout:
  - "#######"
  - "#@...t#"
  - "#######"
legend:
  t: tusker
moves: wait*3
expect:
  things: [{kind: tusker, at: [2, 1]}]
  events: [{text: winds up, count: 0}]

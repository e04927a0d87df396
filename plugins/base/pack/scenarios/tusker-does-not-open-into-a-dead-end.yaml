description: She could not leave its line, so it walks up to her.
hero: {id: princess, with: {health: 30}}
layout:
  - "#######"
  - "#@...t#"
  - "#######"
legend:
  t: {id: tusker, with: {health: 40, strength: 4, speed: 6}}
moves: wait*3
expect:
  things: [{kind: tusker, at: [2, 1]}]
  events: [{text: winds up, count: 0}]

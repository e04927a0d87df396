seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 6}}
layout:
  - "######"
  - "#@..p#"
  - "######"
legend:
  p: {id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}
moves: ability:1:4,1
expect:
  things: [{kind: pink-slime, at: [4, 1], health: [79, 84]}]
  events: [{text: stunned}]

description: It goes through both.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [storm-scroll]
layout:
  - "#######"
  - "#@.s.s#"
  - "#######"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: use:1:5,1
expect:
  things: [{kind: pink-slime, health: [77, 82], count: 2}]

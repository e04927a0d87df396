description: It strikes both.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [spear]
layout:
  - "#####"
  - "#@ss#"
  - "#####"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: use:1:3,1
expect:
  things: [{kind: pink-slime, health: 88, count: 2}]

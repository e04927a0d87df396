description: It leaves flames, and the victim burning.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [fire-flask]
layout:
  - "#######"
  - "#@...s#"
  - "#######"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: use:1
expect:
  things: [{kind: pink-slime, statuses: [burning]}]

description: It hurts and slows.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [frost-scroll]
layout:
  - "######"
  - "#@..s#"
  - "######"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: use:1
expect:
  things: [{kind: pink-slime, health: [84, 87], statuses: [chilled]}]

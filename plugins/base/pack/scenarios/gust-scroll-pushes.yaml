description: Four tiles back.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [gust-scroll]
layout:
  - "#########"
  - "#@s.....#"
  - "#########"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: use:1
expect:
  things: [{kind: pink-slime, at: [6, 1]}]

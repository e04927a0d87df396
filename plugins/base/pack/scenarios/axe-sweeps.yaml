description: One blow strikes all three.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [axe]
layout:
  - "#####"
  - "#s@s#"
  - "#..s#"
  - "#####"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: e
expect:
  things: [{kind: pink-slime, health: 87, count: 3}]

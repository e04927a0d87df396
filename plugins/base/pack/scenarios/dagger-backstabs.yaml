description: Five against the unhurt, and again against a turned back.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [dagger]
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: e e
expect:
  things: [{kind: pink-slime, health: 80}]

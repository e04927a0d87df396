description: The first wound closes, and the second stays.
hero: {id: princess, with: {speed: 0}}
inventory: [ward-charm]
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 999, strength: 0, pace: 100, inventory: {id: sword, damage: 5}}}
moves: wait*2
expect:
  hero: {health: 25}

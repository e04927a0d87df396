description: One of the five comes back at once.
hero: {id: princess, with: {health: 30, speed: 0}}
inventory: [troll-draught]
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 999, strength: 0, pace: 100, inventory: {id: sword, damage: 5}}}
moves: use:1
expect:
  hero: {health: 26, statuses: [regenerating]}

description: A venomous blow leaves poison behind.
hero: {id: princess, with: {health: 500, speed: 0, strength: 0}}
layout:
  - "####"
  - "#@f#"
  - "####"
legend:
  f: {id: poison-frog, chance: 100, with: {health: 40, strength: 50, speed: 6}}
moves: wait*3
expect:
  hero: {statuses: [poison]}

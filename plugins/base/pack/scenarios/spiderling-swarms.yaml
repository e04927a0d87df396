description: Each bites harder for the other.
hero: {id: princess, with: {health: 30, speed: 0}}
layout:
  - "#####"
  - "#s@s#"
  - "#####"
legend:
  s: {id: spiderling, with: {health: 40, strength: 0, speed: 99, pace: 100}}
moves: wait
expect:
  hero: {health: 28}

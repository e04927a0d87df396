description: A kill mends some of what the spikes did.
hero: {id: princess, with: {health: 30, strength: 0, speed: 999}}
inventory: [leech-blade]
layout:
  - "#####"
  - "#@^s#"
  - "#####"
legend:
  "^": {id: spikes, down: 0, damage: 5}
  s: {id: pink-slime, with: {health: 1, speed: 0, pace: 0}}
moves: e e
expect:
  hero: {health: 27}

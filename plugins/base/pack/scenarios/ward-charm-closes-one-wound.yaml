description: The first wound closes, and the second stays.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [ward-charm]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 100, awareness: hunting, behaviours: [], triggers: [], strategy: chase, inventory: [{id: sword, with: {behaviours: [{id: gear, damage: 4}]}}]}}
moves: wait*2
expect:
  hero: {health: 25}

description: It costs 8, saves her from the first blow, and costs 4 more.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [cursed-heart]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 100, awareness: hunting, behaviours: [], triggers: [], strategy: chase, inventory: [{id: sword, with: {behaviours: [{id: gear, damage: 39}]}}]}}
moves: wait
expect:
  hero: {health: 12, max_health: 18}

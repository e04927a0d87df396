description: Five becomes four, and she is not pushed.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [tower-shield]
layout:
  - "######"
  - "#..@s#"
  - "######"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 100, awareness: hunting, strategy: chase, inventory: {id: sword, damage: 5}, behaviours: [{id: knockback, chance: 100}]}}
moves: wait
expect:
  hero: {at: [3, 1], health: 26}

description: Killing it from the next tile poisons her.
hero: {id: princess, with: {health: 30, strength: 0, speed: 999}}
inventory: [{id: sword, damage: 4}]
layout:
  - "####"
  - "#@p#"
  - "####"
legend:
  p: {id: puffball, with: {health: 3, speed: 0}}
moves: e
expect:
  hero: {statuses: [poison]}
  terrain: [{kind: gas, count: 2}]

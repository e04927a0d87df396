description: Killing it from the next tile poisons her.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [{id: sword, damage: 4}]
layout:
  - "####"
  - "#@p#"
  - "####"
legend:
  p: puffball
moves: e
expect:
  hero: {statuses: [poison]}
  terrain: [{kind: gas, count: 2}]

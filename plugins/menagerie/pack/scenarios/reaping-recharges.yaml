description: Two blows of 10 earn a charge, so a scroll of two is read three times.
seeds: [1, 2, 3, 4, 5, 6]
hero: {id: princess, with: {strength: 0}}
inventory: [{id: ring-of-reaping, cost: 20}, {id: sword, damage: 10}, {id: fire-scroll, charges: 2}]
layout:
  - "####"
  - "#@t#"
  - "####"
legend:
  t: {id: ogre, with: {health: 99, speed: 0, pace: 0}}
moves: use:3 e reload e use:3*2
expect:
  hero: {inventory: [ring-of-reaping, sword]}
  events: [{type: use, count: 3}, {type: say, text: hums, count: 1}]

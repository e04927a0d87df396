description: The slime in its light lives, and the other dies.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "#######"
  - "#p@p.v#"
  - "#######"
legend:
  p: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0}}
  v: {id: vigil-keeper, with: {health: 50, strength: 1, speed: 0, pace: 0, behaviours: []}}
moves: w e e
expect:
  things: [{at: [1, 1], dead: true}, {at: [3, 1], dead: false, health: 1}]

description: The stone goes over the slime, and lands a turn later.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "######"
  - "#@p.s#"
  - "######"
legend:
  p: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0}}
  s: {id: slinger, with: {health: 50, strength: 1, speed: 0}}
moves: wait wait
expect:
  hero: {health: [94, 96]}
  things: [{kind: pink-slime, health: 50}]

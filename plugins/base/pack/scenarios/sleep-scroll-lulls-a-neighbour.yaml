description: A foe beside her strikes no blow while it lasts.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [sleep-scroll]
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 100, awareness: hunting, strategy: chase, inventory: {id: sword, damage: 5}}}
moves: use:1 wait*6
expect:
  hero: {health: 30, inventory: []}
  things: [{kind: pink-slime, awareness: asleep}]

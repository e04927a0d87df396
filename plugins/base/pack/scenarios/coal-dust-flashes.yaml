description: A spark at one end reaches a foe at the other.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
inventory: [fire-scroll]
layout:
  - "########"
  - "#@.:::m#"
  - "########"
legend:
  ":": {terrain: coal-dust}
  m: [{id: pink-slime, with: {health: 40, speed: 0, pace: 0, awareness: hunting}}, {terrain: coal-dust}]
moves: use:1:3,1
expect:
  things: [{kind: pink-slime, health: [33, 35]}]
  terrain: [{kind: coal-dust, count: 0}]

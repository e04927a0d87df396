description: Four damage is one from the front, and four from behind.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [{id: sword, damage: 4}]
layout:
  - "#####"
  - "#a@b#"
  - "#####"
legend:
  a: {id: shield-skeleton, with: {health: 20, speed: 0, pace: 0}}
  b: {id: shield-skeleton, with: {health: 20, speed: 0, pace: 0}}
moves: w e
expect:
  things: [{at: [1, 1], health: 19}, {at: [3, 1], health: 16}]

description: With a friend beside the foe, a blow of 1 does 3.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [pipes-charm]
layout:
  - "#####"
  - "#@ab#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: [], side: hero}}
moves: e
expect:
  things:
    - {kind: pink-slime, at: [2, 1], health: 47}

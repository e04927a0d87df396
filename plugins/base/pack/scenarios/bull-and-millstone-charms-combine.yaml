description: A step and a blow of 1 do 7 against a wall.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [bull-charm, millstone-charm]
layout:
  - "#####"
  - "#@.a#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e e
expect:
  things:
    - {kind: pink-slime, at: [3, 1], health: 43}

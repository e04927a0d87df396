description: The kill takes her gold to 41, so that a blow of 2 does 3.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: [], variables: {gold: 35}}}
inventory: [cursed-coin]
layout:
  - "#####"
  - "#a@b#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 100, awareness: hunting, behaviours: [], triggers: [], strategy: chase, inventory: [{id: sword, with: {behaviours: [{id: gear, damage: 1}]}}]}}
moves: w
expect:
  hero: {health: 27, variables: {gold: 41}}

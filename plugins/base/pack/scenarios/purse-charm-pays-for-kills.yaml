description: The sleeper gives 4, and the hunter 2.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [purse-charm]
layout:
  - "#####"
  - "#a@b#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: asleep, behaviours: [], triggers: [], senses: {sight: 8}}}
  b: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: w e
expect:
  hero: {variables: {gold: 6}}

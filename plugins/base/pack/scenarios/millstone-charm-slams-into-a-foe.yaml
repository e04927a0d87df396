description: The sixth blow pushes one foe into the other, which costs it 1 and both 3.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [millstone-charm]
layout:
  - "#####"
  - "#@aa#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e*6
expect:
  things:
    - {kind: pink-slime, at: [2, 1], health: 40}
    - {kind: pink-slime, at: [3, 1], health: 47}

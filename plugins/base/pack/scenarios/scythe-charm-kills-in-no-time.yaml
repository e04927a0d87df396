description: She kills two foes and strikes a third for 3, which gets only one blow in.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [scythe-charm]
layout:
  - "#####"
  - "#.a.#"
  - "#a@b#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 100, awareness: hunting, behaviours: [], triggers: [], strategy: chase, inventory: [{id: sword, with: {behaviours: [{id: gear, damage: 1}]}}]}}
moves: n w e
expect:
  hero: {health: 28}
  things:
    - {kind: pink-slime, at: [3, 2], health: 47}

description: The first blow lights the foe, and its death lights the next.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [{id: ember-charm, chance: 100}, wildfire-charm, {id: sword, with: {behaviours: [{id: gear, damage: 3}]}}]
layout:
  - "#####"
  - "#@ab#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 8, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e e
expect:
  things:
    - {kind: pink-slime, at: [3, 1], statuses: [burning]}

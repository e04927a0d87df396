description: The chilled foe shatters with 3 of 12 left, and chills the next.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [icicle-charm, {id: sword, with: {behaviours: [{id: gear, damage: 8}]}}]
layout:
  - "#####"
  - "#@ab#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 12, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: [], statuses: [chilled]}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e
expect:
  things:
    - {kind: pink-slime, at: [2, 1], dead: true}
    - {kind: pink-slime, at: [3, 1], statuses: [chilled]}

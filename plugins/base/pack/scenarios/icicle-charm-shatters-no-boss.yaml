description: A boss lives on.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [icicle-charm, {id: sword, with: {behaviours: [{id: gear, damage: 8}]}}]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 12, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: [], statuses: [chilled], tags: [boss]}}
moves: e
expect:
  things:
    - {kind: pink-slime, at: [2, 1], health: 3}

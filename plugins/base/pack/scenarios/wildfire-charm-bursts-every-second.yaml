description: Alone, it needs two kills.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [wildfire-charm]
layout:
  - "######"
  - "#....#"
  - "#a@ab#"
  - "######"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: w e
expect:
  things:
    - {kind: pink-slime, at: [4, 2], health: [45, 46], statuses: [burning]}

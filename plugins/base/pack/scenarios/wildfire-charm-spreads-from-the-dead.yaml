description: The near foe catches fire, and the far one and she do not.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [wildfire-charm]
layout:
  - "#######"
  - "#@a.bb#"
  - "#######"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: [], statuses: [burning]}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e
expect:
  hero: {health: 30}
  things:
    - {kind: pink-slime, at: [4, 1], health: [45, 46], statuses: [burning]}
    - {kind: pink-slime, at: [5, 1], health: 50}

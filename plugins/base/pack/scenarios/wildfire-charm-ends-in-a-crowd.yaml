description: The burst kills a crowd, and the chain ends.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [wildfire-charm, {id: sword, with: {behaviours: [{id: gear, damage: 2}]}}]
layout:
  - "########"
  - "#@aaaaa#"
  - "#aaaaaa#"
  - "########"
legend:
  a: {id: pink-slime, with: {health: 3, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: [], statuses: [burning]}}
moves: e wait*4
expect:
  hero: {health: 30}
  things:
    - {kind: pink-slime, dead: true, count: 11}

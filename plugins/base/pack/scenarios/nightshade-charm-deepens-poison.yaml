description: The fifth blow poisons, and each of two turns of poison does 3.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [nightshade-charm]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e*5 wait
expect:
  things:
    - {kind: pink-slime, at: [2, 1], health: 39, statuses: [poison]}

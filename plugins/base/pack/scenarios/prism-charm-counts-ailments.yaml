description: A blow of 1 does 5 to a foe that is poisoned and chilled. The poison does 1.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [prism-charm]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: [], statuses: [poison, chilled]}}
moves: e
expect:
  things:
    - {kind: pink-slime, at: [2, 1], health: 44}

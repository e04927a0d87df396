description: With 70 gold, a blow of 1 does 3.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: [], variables: {gold: 70}}}
inventory: [scales-charm]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e
expect:
  things:
    - {kind: pink-slime, at: [2, 1], health: 47}

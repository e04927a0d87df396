description: The blow after a step does 3 and pushes. The next finds it resting.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [bull-charm]
layout:
  - "#######"
  - "#@.a..#"
  - "#######"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e*4
expect:
  things:
    - {kind: pink-slime, at: [4, 1], health: 46}

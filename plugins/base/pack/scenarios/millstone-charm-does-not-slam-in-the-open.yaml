description: With room to give way, the foe takes only 1 from the push.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [millstone-charm]
layout:
  - "######"
  - "#@a..#"
  - "######"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e*6
expect:
  things:
    - {kind: pink-slime, at: [3, 1], health: 43}

description: The kill hides her, so her next blow finds the other foe unaware, and stuns it.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [moth-charm, owl-charm]
layout:
  - "######"
  - "#a@.b#"
  - "######"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: [], senses: {sight: 8}}}
moves: w e e
expect:
  things:
    - {kind: pink-slime, at: [4, 1], statuses: [stunned]}

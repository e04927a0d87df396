description: Both foes in the line burn.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [dragon-breath]
layout:
  - "#######"
  - "#@a.aa#"
  - "#######"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: ability:1:4,1
expect:
  things:
    - {kind: pink-slime, at: [2, 1], health: [44, 47], statuses: [burning]}
    - {kind: pink-slime, at: [4, 1], health: [44, 47], statuses: [burning]}
    - {kind: pink-slime, at: [5, 1], health: 50}

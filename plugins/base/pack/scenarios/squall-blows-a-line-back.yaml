description: Both foes slide three tiles.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [squall]
layout:
  - "#########"
  - "#@aa....#"
  - "#########"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: ability:1:5,1
expect:
  things:
    - {kind: pink-slime, at: [5, 1], health: [46, 48]}
    - {kind: pink-slime, at: [6, 1], health: [46, 48]}

description: It reaches two steps, and spares her.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [cold-snap]
layout:
  - "#######"
  - "#a@.aa#"
  - "#######"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: ability:1
expect:
  hero: {health: 30, statuses: []}
  things:
    - {kind: pink-slime, at: [1, 1], health: [47, 48], statuses: [chilled]}
    - {kind: pink-slime, at: [4, 1], health: [47, 48], statuses: [chilled]}
    - {kind: pink-slime, at: [5, 1], health: 50}

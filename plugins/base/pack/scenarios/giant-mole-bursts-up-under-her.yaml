description: It comes through the wall.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "#######"
  - "#.@.#m#"
  - "#######"
legend:
  m: {id: giant-mole, with: {health: 50, strength: 1, speed: 0, awareness: hunting}}
moves: wait wait
expect:
  hero: {health: [88, 91]}
  things: [{kind: giant-mole, at: [5, 1], count: 0}]

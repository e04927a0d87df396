description: She steps off the mark, and it lies there.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "#######"
  - "#.@..m#"
  - "#######"
legend:
  m: {id: giant-mole, with: {health: 50, strength: 1, speed: 0}}
moves: wait reload w e
expect:
  hero: {health: 100}
  things: [{kind: giant-mole, at: [2, 1], health: 49}]

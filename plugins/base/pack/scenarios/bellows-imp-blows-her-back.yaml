description: She stays on the line, and goes three tiles.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "#########"
  - "#.......#"
  - "#...@..m#"
  - "#########"
legend:
  m: {id: bellows-imp, with: {health: 40, strength: 1, speed: 0, awareness: hunting}}
moves: wait wait
expect:
  hero: {at: [1, 2], health: [46, 47]}

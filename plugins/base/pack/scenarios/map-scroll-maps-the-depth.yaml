description: She learns the floor behind a wall.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [map-scroll]
layout:
  - "##########"
  - "#@#......#"
  - "##########"
moves: use:1
expect:
  explored: 7
  hero: {inventory: []}

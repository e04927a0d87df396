description: It marks the tiles round it when it is hurt, and then sprays them.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "#####"
  - "#.@k#"
  - "#####"
legend:
  k: {id: skunk, with: {health: 50, strength: 1, speed: 0}}
moves: e e
expect:
  hero: {health: [93, 95]}

description: She stays beside it.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "#####"
  - "#...#"
  - "#.@m#"
  - "#...#"
  - "#####"
legend:
  m: {id: boiler, with: {health: 40, strength: 1, speed: 0, awareness: hunting, behaviours: []}}
moves: wait wait
expect:
  hero: {health: [40, 42]}

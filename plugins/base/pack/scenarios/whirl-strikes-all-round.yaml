seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 6}}
layout:
  - "#######"
  - "#.....#"
  - "#.p...#"
  - "#..@p.#"
  - "#.....#"
  - "#######"
legend:
  p: {id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}
moves: ability:2
expect:
  things: [{kind: pink-slime, health: [84, 87], count: 2}, {kind: pink-slime, at: [5, 3]}]

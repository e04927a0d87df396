seeds: [1, 2, 3, 4]
hero: {id: huntress, with: {health: 30, strength: 6}}
layout:
  - "#######"
  - "#@..p.#"
  - "#######"
legend:
  p: {id: snake, with: {health: 90, speed: 0, behaviours: [], awareness: hunting}}
moves: wait ability:2:3,1
expect:
  things: [{kind: snake, health: [1, 87]}]
  hero: {at: [4, 1]}

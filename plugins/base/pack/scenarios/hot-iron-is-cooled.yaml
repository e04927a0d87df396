description: A frost bolt makes a safe way.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
inventory: [frost-scroll]
layout:
  - "######"
  - "#@==.#"
  - "######"
legend:
  "=": {terrain: hot-iron}
moves: use:1:4,1 e*3
expect:
  hero: {health: 50}
  terrain: [{kind: hot-iron, count: 0}]

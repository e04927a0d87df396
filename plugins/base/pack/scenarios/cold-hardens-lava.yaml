description: She walks over the obsidian.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
inventory: [frost-scroll]
layout:
  - "######"
  - "#@^^.#"
  - "######"
legend:
  "^": {terrain: lava}
moves: use:1:3,1 e*3
expect:
  hero: {at: [4, 1], health: 30}
  terrain: [{kind: obsidian, count: 2}]

description: She tips it, and walks over.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "######"
  - "#@B^.#"
  - "######"
legend:
  B: water-butt
  "^": {terrain: lava}
moves: e*4
expect:
  hero: {at: [4, 1], health: 50}

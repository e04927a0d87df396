description: She walks over it, unhurt.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [floating-potion]
layout:
  - "######"
  - "#@cc.#"
  - "######"
legend:
  c: {terrain: chasm}
moves: use:1 e*3
expect:
  hero: {at: [4, 1], health: 30, inventory: []}

description: Her own poison is no worse.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: [], statuses: [poison]}}
inventory: [nightshade-charm]
layout:
  - "####"
  - "#@.#"
  - "####"
moves: wait
expect:
  hero: {health: 29}

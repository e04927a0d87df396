description: Taking one gift removes the other.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
layout:
  - "#####"
  - "#@ab#"
  - "#####"
legend:
  a: altar
  b: {id: altar, gifts: [gift-of-might]}
moves: e e
expect:
  hero: {health: 38, strength: 1}

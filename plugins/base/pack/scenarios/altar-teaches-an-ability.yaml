description: Learning the ability removes the other gift.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
layout:
  - "#####"
  - "#@ab#"
  - "#####"
legend:
  a: {id: altar, gifts: [squall]}
  b: {id: altar, gifts: [gift-of-might]}
moves: e e
expect:
  hero: {abilities: [squall], strength: 1}

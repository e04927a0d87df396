description: Taking one gift removes the other.
layout:
  - "#####"
  - "#@ab#"
  - "#####"
legend:
  a: altar
  b: {id: altar, gifts: [gift-of-might]}
moves: e e
expect:
  hero: {health: 38, strength: 6}

description: Her sword loses its edge, down to the limit and no further.
seeds: [1, 2, 3, 4, 5, 6]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: acid-blob, with: {health: 500, strength: 0, pace: 0}}
inventory: [sword]
moves: e*15 reload e*15
expect:
  things:
    - {kind: sword, carried: true, variables: {enchantment: -2}}
  events:
    - {text: Acid eats into the Sword, count: 2}

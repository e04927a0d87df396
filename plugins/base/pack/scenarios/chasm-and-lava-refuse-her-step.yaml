description: No turn passes.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
layout:
  - "#####"
  - "#:@^#"
  - "#####"
legend:
  ":": {terrain: chasm}
  "^": {terrain: lava}
moves: e e w w
expect:
  turn: 0
  hero: {at: [2, 1], health: 30}

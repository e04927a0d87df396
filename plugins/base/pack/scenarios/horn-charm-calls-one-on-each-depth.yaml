description: The next depth has one ram too.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [horn-charm]
below: [cellars]
layout:
  - "#####"
  - "#@>.#"
  - "#...#"
  - "#####"
moves: e
expect:
  things:
    - {kind: ram, side: hero, count: 1}
  depth: 2

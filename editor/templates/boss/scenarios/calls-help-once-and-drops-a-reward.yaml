description: Many wounds below half health bring one pair of helpers.
seeds: [1, 2, 3]
hero: {id: base:princess, with: {health: 1000, strength: 10, speed: 30}}
inventory: []
layout:
  - "#######"
  - "#..#..#"
  - "#.@b#.#"
  - "#..#..#"
  - "#######"
legend:
  b: ID
moves: e*30
expect:
  events:
    - {text: calls for help, count: 1}
    - {type: spawn, actor: base:spiderling, count: 2}
    - {type: death, actor: ID}
    - {type: spawn, actor: base:heart, count: 1}

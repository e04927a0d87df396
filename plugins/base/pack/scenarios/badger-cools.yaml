description: After two turns without a wound, its bite is 1 again.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "####"
  - "#@b#"
  - "####"
legend:
  b: {id: badger, with: {health: 50, strength: 1, speed: 0}}
moves: e wait*3
expect:
  hero: {health: 92}

description: Its bites do 3, 5, 7 and 7.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "####"
  - "#@b#"
  - "####"
legend:
  b: {id: badger, with: {health: 50, strength: 1, speed: 0}}
moves: e*4
expect:
  hero: {health: 78}

description: The second of two blows in a row meets its quills.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "####"
  - "#@h#"
  - "####"
legend:
  h: {id: hedgehog, with: {health: 50, strength: 1, speed: 0}}
moves: e e
expect:
  hero: {health: 96}
  things: [{kind: hedgehog, health: 48}]

description: She steps back, and the Lid Goblin follows her under the stone.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "#######"
  - "#.@g.s#"
  - "#######"
legend:
  g: {id: lid-goblin, with: {health: 50, strength: 1, speed: 0, behaviours: []}}
  s: {id: slinger, with: {health: 50, strength: 1, speed: 0}}
moves: wait reload w
expect:
  hero: {health: 99}
  things: [{kind: lid-goblin, at: [2, 1], health: [44, 46]}]

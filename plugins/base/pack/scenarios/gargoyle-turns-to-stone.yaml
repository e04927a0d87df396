description: Badly hurt, it takes less from the next blow, and mends.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: sword, damage: 12}]
layout:
  - "####"
  - "#@g#"
  - "####"
legend:
  g: {id: gargoyle, with: {health: 20, strength: 0, speed: 0, strategy: chase}}
moves: e e
expect:
  things: [{kind: gargoyle, health: 9, statuses: [stone-form]}]

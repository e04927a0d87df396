description: Badly hurt, it shrugs off the next blow and mends.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [{id: sword, damage: 12}]
layout:
  - "####"
  - "#@g#"
  - "####"
legend:
  g: {id: gargoyle, with: {health: 20, speed: 0, strength: 0, strategy: chase}}
moves: e e
expect:
  things: [{kind: gargoyle, health: 12, statuses: [petrified]}]

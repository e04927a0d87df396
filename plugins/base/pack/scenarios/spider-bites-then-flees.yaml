description: A spider is a coward.
hero: {id: princess, with: {health: 30, strength: 0, speed: 999}}
inventory: [{id: sword, damage: 4}]
layout:
  - "########"
  - "#@s....#"
  - "########"
legend:
  s: {id: spider, flees_at: 35, with: {health: 6, strength: 4, speed: 0}}
moves: e
expect:
  events: [{text: Spider flees}]

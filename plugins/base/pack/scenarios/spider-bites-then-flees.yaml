description: A spider is a coward.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [{id: sword, damage: 4}]
layout:
  - "########"
  - "#@s....#"
  - "########"
legend:
  s: {id: spider, with: {health: 6, speed: 0}}
moves: e
expect:
  events: [{text: Spider flees}]

description: A coward runs once it is hurt badly enough.
hero: {id: princess, with: {health: 30}}
inventory: [fire-scroll]
layout:
  - "##########"
  - "#@s......#"
  - "##########"
legend:
  s: {id: spider, flees_at: 95, with: {health: 50, strength: 4, speed: 6}}
moves: use:1 wait*5
expect:
  things: [{kind: spider, at: [8, 1], dead: false}]
  events: [{text: Spider flees}, {type: attack, count: 0}]

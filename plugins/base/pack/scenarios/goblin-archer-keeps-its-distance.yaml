description: It shoots, backs away, and shoots again.
hero: {id: princess, with: {health: 30}}
layout:
  - "#########"
  - "#@.g....#"
  - "#########"
legend:
  g: {id: goblin-archer, with: {health: 40, strength: 4, speed: 6}}
moves: wait*3
expect:
  things: [{kind: goblin-archer, at: [4, 1]}]
  events: [{type: bolt, count: 2}, {type: attack, actor: goblin-archer, count: 2}]

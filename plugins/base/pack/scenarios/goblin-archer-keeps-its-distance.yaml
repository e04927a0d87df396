description: It shoots, backs away, and shoots again.
layout:
  - "#########"
  - "#@.g....#"
  - "#########"
legend:
  g: goblin-archer
moves: wait*3
expect:
  things: [{kind: goblin-archer, at: [4, 1]}]
  events: [{type: bolt, count: 2}, {type: attack, actor: goblin-archer, count: 2}]

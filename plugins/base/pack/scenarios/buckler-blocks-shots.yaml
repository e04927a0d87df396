description: An arrow from the front does nothing.
inventory: [buckler]
layout:
  - "#######"
  - "#@...g#"
  - "#######"
legend:
  g: goblin-archer
moves: wait
expect:
  events: [{text: Princess blocks}]

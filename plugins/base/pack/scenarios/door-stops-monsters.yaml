description: Monsters cannot open a door.
layout:
  - "######"
  - "#@d.s#"
  - "######"
legend:
  d: door
  s: snake
moves: wait*10
expect:
  events: [{type: attack, count: 0}]

description: Monsters cannot open a door.
hero: {id: princess, with: {health: 30}}
layout:
  - "######"
  - "#@d.s#"
  - "######"
legend:
  d: door
  s: {id: snake, with: {health: 40, strength: 4, speed: 6}}
moves: wait*10
expect:
  events: [{type: attack, count: 0}]

description: An arrow from the front does nothing.
hero: {id: princess, with: {health: 30}}
inventory: [buckler]
layout:
  - "#######"
  - "#@...g#"
  - "#######"
legend:
  g: {id: goblin-archer, with: {health: 40, strength: 4, speed: 6}}
moves: wait
expect:
  events: [{text: Princess blocks}]

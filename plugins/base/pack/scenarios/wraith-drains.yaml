description: Its blow heals it.
hero: {id: princess, with: {health: 500, speed: 0}}
inventory: [fire-scroll]
layout:
  - "####"
  - "#@w#"
  - "####"
legend:
  w: {id: wraith, with: {health: 50, strength: 4, speed: 999, inventory: sword}}
moves: use:1
expect:
  events: [{text: Wraith heals}]

description: Beyond its range a chaser only wanders.
hero: {id: princess, with: {health: 30}}
layout:
  - "################################"
  - "#@............................s#"
  - "################################"
legend:
  s: {id: snake, range: 3, with: {health: 40, strength: 4, speed: 6}}
moves: wait*30
expect:
  events: [{type: move, actor: snake, count: [1, 25]}, {type: attack, count: 0}]

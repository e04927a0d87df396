description: Beyond its range a chaser only wanders.
layout:
  - "################################"
  - "#@............................s#"
  - "################################"
legend:
  s: {id: snake, range: 3}
moves: wait*30
expect:
  events: [{type: move, actor: snake, count: [1, 25]}, {type: attack, count: 0}]

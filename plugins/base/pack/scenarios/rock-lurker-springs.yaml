description: It is a boulder at three steps, and upon her at two.
layout:
  - "#######"
  - "#@...r#"
  - "#######"
legend:
  r: rock-lurker
moves: e e
expect:
  events: [{type: reveal, turn: 2}, {type: attack, actor: rock-lurker, turn: 2}]

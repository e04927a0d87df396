description: It is a boulder at three steps, and upon her at two.
hero: {id: princess, with: {health: 30}}
layout:
  - "#######"
  - "#@...r#"
  - "#######"
legend:
  r: {id: rock-lurker, with: {health: 40, strength: 4, speed: 6}}
moves: e e
expect:
  events: [{type: reveal, turn: 2}, {type: attack, actor: rock-lurker, turn: 2}]

description: A chaser in range walks straight up and attacks.
hero: {id: princess, with: {health: 500, strength: 0}}
layout:
  - "#########"
  - "#@.....s#"
  - "#########"
legend:
  s: {id: snake, with: {health: 40, strength: 4, speed: 6}}
moves: wait*6
expect:
  things: [{kind: snake, at: [2, 1]}]
  events: [{type: attack, actor: snake, turn: 6}, {type: attack, turn: [0, 5], count: 0}]

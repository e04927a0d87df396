description: A woken mimic waits three turns, and bites on the fourth.
hero: {id: princess, with: {health: 500, strength: 0}}
layout:
  - "####"
  - "#@m#"
  - "####"
legend:
  m: {id: mimic, with: {health: 40, strength: 4, speed: 6}}
moves: e wait*4
expect:
  events:
    - {type: reveal, turn: 1}
    - {type: attack, turn: [0, 4], count: 0}
    - {type: attack, actor: mimic, turn: 5}

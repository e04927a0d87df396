description: A calm monster strikes only after it has been struck.
hero: {id: princess, with: {health: 500, strength: 0}}
layout:
  - "####"
  - "#@t#"
  - "####"
legend:
  t: {id: giant-toad, with: {health: 40, strength: 4, speed: 6, behaviours: []}}
moves: wait*5 e wait
expect:
  events:
    - {type: attack, turn: [0, 5], count: 0}
    - {type: attack, actor: giant-toad, turn: 7}

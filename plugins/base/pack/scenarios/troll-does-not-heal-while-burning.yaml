description: Fire stops it.
inventory: [fire-flask]
layout:
  - "######"
  - "#@..t#"
  - "######"
legend:
  t: {id: troll, with: {health: 40, pace: 0}}
moves: use:1 wait
expect:
  events: [{type: damage}, {type: heal, count: 0}]

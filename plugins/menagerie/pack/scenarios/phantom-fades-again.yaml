description: A bolt shows it, for three turns.
layout:
  - "#######"
  - "#@...P#"
  - "#######"
legend:
  P: {id: phantom, with: {pace: 0, health: 50}}
inventory: [frost-scroll]
moves: use:1:5,1 reload wait*3
expect:
  things:
    - {kind: phantom, hidden: true}
  events:
    - {text: Phantom appears, turn: 1}
    - {text: Phantom fades, turn: 3, count: 1}

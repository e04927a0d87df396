description: Without a key a chest stays shut, and trying costs no turn.
layout:
  - "####"
  - "#@c#"
  - "####"
legend:
  c: chest
moves: e*2
expect:
  turn: 0
  events: [{text: locked, count: 2}]

description: An announcer speaks on entering its area, and never again.
layout:
  - "########"
  - "#@....a#"
  - "########"
legend:
  a: {id: announcer, text: Hush., area: [[3, 1], [4, 1]]}
moves: e*2 w*2 e*3
expect:
  events: [{text: Hush., count: 1}, {text: Hush., turn: 2}]

description: A patrol goes to each stop, and then starts again.
hero: {id: princess, with: {health: 30}}
layout:
  - "########"
  - "#@#s...#"
  - "###....#"
  - "###....#"
  - "########"
legend:
  s: {id: snake, with: {health: 40, strength: 4, speed: 6, strategy: {id: patrol, route: [[6, 1], [6, 3], [3, 3], [3, 1]]}}}
moves: wait*15
expect:
  things: [{kind: snake, at: [6, 3]}]
  events: [{type: move, count: 15}]

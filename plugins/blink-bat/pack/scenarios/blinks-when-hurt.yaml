description: A hurt bat is no longer where it was hit.
inventory: [fire-scroll]
layout:
  - "#########"
  - "#@b.....#"
  - "#########"
legend:
  b: {id: blink-bat, with: {health: 50, pace: 0}}
moves: use:1
expect:
  things: [{kind: blink-bat, at: [2, 1], count: 0}]
  events: [{text: blinks away}]

description: A bolt hits the first monster in its way, and the third uses up the scroll.
inventory: [{id: fire-scroll, damage: 5}]
layout:
  - "#######"
  - "#@.s.t#"
  - "#######"
legend:
  s: {id: snake, with: {health: 50, pace: 0}}
  t: {id: giant-toad, with: {health: 50, pace: 0}}
moves: "use:1:5,1*4"
expect:
  turn: 3
  hero: {inventory: []}
  things: [{kind: snake, health: 35}, {kind: giant-toad, health: 50}]

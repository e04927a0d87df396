description: The first step on them hurts and pins.
inventory: [caltrop-bag]
layout:
  - "########"
  - "#@....s#"
  - "########"
legend:
  s: {id: snake, with: {health: 50}}
moves: use:1:4,1
expect:
  things: [{kind: snake, health: [45, 47], statuses: [pinned]}]

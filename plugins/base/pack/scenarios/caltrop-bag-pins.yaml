description: The first step on them hurts and pins.
hero: {id: princess, with: {health: 30}}
inventory: [caltrop-bag]
layout:
  - "########"
  - "#@....s#"
  - "########"
legend:
  s: {id: snake, with: {health: 50, strength: 4, speed: 6}}
moves: use:1:4,1
expect:
  things: [{kind: snake, health: [45, 47], statuses: [pinned]}]

description: The snake comes straight across.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
layout:
  - "########"
  - "#@====s#"
  - "########"
legend:
  "=": {terrain: deep-water}
  s: {id: snake, with: {health: 40, strength: 4, speed: 6}}
moves: wait*4
expect:
  things: [{kind: snake, at: [2, 1], statuses: []}]

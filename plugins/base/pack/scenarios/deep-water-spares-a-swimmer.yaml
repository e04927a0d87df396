description: The snake comes straight across.
seeds: [1, 2, 3, 4]
layout:
  - "########"
  - "#@====s#"
  - "########"
legend:
  "=": {terrain: deep-water}
  s: snake
moves: wait*4
expect:
  things: [{kind: snake, at: [2, 1], statuses: []}]

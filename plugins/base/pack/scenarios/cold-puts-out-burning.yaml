description: It puts out the fire on the floor too.
seeds: [1, 2, 3, 4]
inventory: [fire-flask, frost-scroll]
layout:
  - "#######"
  - "#@...s#"
  - "#######"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}
moves: use:1 use:2
expect:
  things: [{kind: pink-slime, statuses: []}]
  terrain: [{kind: fire, at: [5, 1], count: 0}]

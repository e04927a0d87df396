description: It stops short, and cuts her as she steps beside it.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "#######"
  - "#@...m#"
  - "#######"
legend:
  m: {id: mantis, with: {health: 50, strength: 1, speed: 0}}
moves: e e e
expect:
  hero: {health: [94, 95]}
  things: [{kind: mantis, at: [5, 1]}]

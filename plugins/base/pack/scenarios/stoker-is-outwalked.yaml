description: Off the dust, and with none in the way, she takes only the ember.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "#######"
  - "#@...m#"
  - "#.....#"
  - "#.....#"
  - "#.....#"
  - "#######"
legend:
  m: {id: stoker, with: {health: 40, strength: 1, speed: 0, awareness: hunting}}
moves: wait s*3
expect:
  hero: {health: [48, 49]}

description: The slag lands a turn after it is thrown.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "#######"
  - "#.....#"
  - "#@...m#"
  - "#.....#"
  - "#######"
legend:
  m: {id: ladler, with: {health: 40, strength: 1, speed: 0, awareness: hunting}}
moves: wait wait
expect:
  hero: {health: [38, 43]}
  terrain: [{kind: slag, at: [1, 2]}]

description: She stays in the dust, and it flashes.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "#######"
  - "#.....#"
  - "#@...m#"
  - "#.....#"
  - "#######"
legend:
  m: {id: stoker, with: {health: 40, strength: 1, speed: 0, awareness: hunting}}
moves: wait*4
expect:
  hero: {health: [43, 45]}
  events: [{text: coal dust flashes}]

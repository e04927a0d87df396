description: It does not arrive alone.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
layout:
  - "#######"
  - "#@#.m.#"
  - "#######"
legend:
  m: cap-healer
moves: wait
expect:
  things: [{kind: tusker, count: 1}]

description: Each turn on it costs 2.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "####"
  - "#@=#"
  - "####"
legend:
  "=": {terrain: hot-iron}
moves: e wait
expect:
  hero: {health: 46}

description: Hot iron does 3 in place of 2.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, statuses: [oil-soaked]}}
layout:
  - "####"
  - "#@=#"
  - "####"
legend:
  "=": {terrain: hot-iron}
moves: e
expect:
  hero: {health: 47}

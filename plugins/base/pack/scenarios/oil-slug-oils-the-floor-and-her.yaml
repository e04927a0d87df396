description: It leaves oil behind it, and soaks her.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "#######"
  - "#.....#"
  - "#@...m#"
  - "#.....#"
  - "#######"
legend:
  m: {id: oil-slug, with: {health: 40, strength: 1, speed: 0, awareness: hunting, behaviours: [{id: trail, leaves: oil}, {id: venom, status: oil-soaked, chance: 100}]}}
moves: wait*5
expect:
  hero: {statuses: [oil-soaked]}
  terrain: [{kind: oil, count: [2, 4]}]

description: Fire does 8 more to it.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
inventory: [{id: fire-scroll, damage: 2}]
layout:
  - "#######"
  - "#@...m#"
  - "#######"
legend:
  m: {id: oil-slug, with: {health: 40, strength: 1, speed: 0, awareness: hunting, pace: 0, behaviours: []}}
moves: use:1
expect:
  things: [{kind: oil-slug, health: [26, 30]}]

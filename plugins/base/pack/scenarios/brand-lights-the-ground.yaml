description: The foe burns, and so does the grass under it.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [brand]
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: [{id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 0, awareness: hunting}}, {terrain: grass}]
moves: e
expect:
  things: [{kind: pink-slime, statuses: [burning]}]
  terrain: [{kind: fire, at: [2, 1]}]

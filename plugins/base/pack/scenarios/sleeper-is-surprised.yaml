description: The blow cannot miss, and does half as much again as her best.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 6, speed: 0}}
layout:
  - "####"
  - "#@t#"
  - "####"
legend:
  t: {id: troll, with: {health: 50, strength: 4, speed: 999, awareness: asleep, behaviours: []}}
moves: e
expect:
  things: [{kind: troll, health: 41, awareness: hunting}]

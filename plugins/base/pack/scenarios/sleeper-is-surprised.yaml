description: The blow cannot miss, and does half as much again as her best.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {speed: 0}}
layout:
  - "####"
  - "#@t#"
  - "####"
legend:
  t: {id: troll, with: {awareness: asleep, health: 50, speed: 999, behaviours: []}}
moves: e
expect:
  things: [{kind: troll, health: 41, awareness: hunting}]

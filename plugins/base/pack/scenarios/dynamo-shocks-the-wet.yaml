description: She stays in the water.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "########"
  - "#......#"
  - "#@~...m#"
  - "########"
legend:
  "~": {terrain: water}
  m: {id: dynamo, with: {health: 40, strength: 1, speed: 0, awareness: hunting, behaviours: []}}
moves: e wait
expect:
  hero: {health: [41, 43]}

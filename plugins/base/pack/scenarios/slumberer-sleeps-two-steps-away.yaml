description: She can linger two steps from it.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "######"
  - "#@..S#"
  - "######"
legend:
  S: slumberer
moves: e wait*60
expect:
  things: [{kind: slumberer, awareness: asleep}]

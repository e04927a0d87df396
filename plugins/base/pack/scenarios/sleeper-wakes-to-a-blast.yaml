description: The noise goes round the corner.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
inventory: [grenade]
layout:
  - "########"
  - "#@.....#"
  - "######.#"
  - "##t....#"
  - "########"
legend:
  t: {id: troll, with: {health: 40, strength: 4, speed: 6, awareness: asleep}}
moves: use:1:5,1
expect:
  things: [{kind: troll, awareness: hunting}]

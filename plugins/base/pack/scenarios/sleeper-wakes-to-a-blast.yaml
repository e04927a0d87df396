description: The noise goes round the corner.
seeds: [1, 2, 3, 4]
inventory: [grenade]
layout:
  - "########"
  - "#@.....#"
  - "######.#"
  - "##t....#"
  - "########"
legend:
  t: {id: troll, with: {awareness: asleep}}
moves: use:1:5,1
expect:
  things: [{kind: troll, awareness: hunting}]

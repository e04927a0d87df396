description: Each step east goes astray, into a wall, and costs its turn.
seeds: [1, 2, 3, 4]
layout:
  - "#######"
  - "#@....#"
  - "#######"
hero: {id: princess, with: {behaviours: [{id: confusion, chance: 100}]}}
moves: e*3 reload e*3
expect:
  turn: 6
  hero: {at: [1, 1]}
  events:
    - {text: Princess stumbles, count: 6}

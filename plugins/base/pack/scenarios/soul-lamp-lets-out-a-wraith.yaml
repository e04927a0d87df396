description: Only the lamp that she left burning does.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: sword, damage: 40}]
layout:
  - "########"
  - "#L@K..L#"
  - "#......#"
  - "########"
legend:
  K: {id: hollow-king, with: {health: 100, strength: 4, speed: 0, pace: 0, variables: {roused: 1}}}
  L: soul-lamp
moves: w e wait*3
expect:
  things: [{kind: wraith, count: 1}, {kind: dark-lamp, count: 2}]

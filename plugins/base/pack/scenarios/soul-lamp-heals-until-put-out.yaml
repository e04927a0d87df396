description: Six turns give back three, and then she puts it out.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: sword, damage: 20}]
layout:
  - "#####"
  - "#L@K#"
  - "#####"
legend:
  K: {id: hollow-king, with: {health: 100, strength: 4, speed: 0, pace: 0, variables: {roused: 1}}}
  L: soul-lamp
moves: e wait*5 w wait*5
expect:
  things: [{kind: hollow-king, health: 83}, {kind: dark-lamp}, {kind: wraith, count: 0}]

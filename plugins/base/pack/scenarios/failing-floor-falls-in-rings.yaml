description: The outer ring goes first, after three turns. He floats over it.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: sword, damage: 65}]
layout:
  - "#######"
  - "#12.@K#"
  - "#######"
legend:
  K: [{id: hollow-king, with: {health: 100, strength: 4, speed: 0, pace: 0, variables: {roused: 1}}}, failing-floor]
  "1": failing-floor
  "2": {id: failing-floor, with: {variables: {holds: 7}}}
moves: wait*5 e wait*3
expect:
  marks: 1
  terrain: [{kind: chasm, count: 2}, {kind: chasm, at: [2, 1], count: 0}]
  things: [{kind: hollow-king, dead: false, statuses: [unbound]}]
  events: [{text: floor begins to fall}, {type: terrain, turn: [0, 8], count: 0}]

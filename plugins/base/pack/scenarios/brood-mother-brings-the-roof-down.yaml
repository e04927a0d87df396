description: A stone is marked for a turn, and lands on whoever follows her onto the tile.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: sword, damage: 40}]
layout:
  - "#######"
  - "#...@K#"
  - "#######"
legend:
  K: {id: brood-mother, with: {health: 100, strength: 4, speed: 0, behaviours: [], strategy: chase, variables: {roused: 1}}}
moves: e wait*3 w
expect:
  things: [{kind: brood-mother, at: [4, 1], health: [40, 54]}, {kind: roof-stone, count: 0}]

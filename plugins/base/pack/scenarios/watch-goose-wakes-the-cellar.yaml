description: Its honk wakes a sleeper behind a wall.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "########"
  - "#@..g#z#"
  - "########"
legend:
  g: {id: watch-goose, with: {health: 50, strength: 1, speed: 0, behaviours: []}}
  z: {id: pink-slime, with: {awareness: asleep, senses: {hearing: 0}}}
moves: wait*4
expect:
  things: [{kind: pink-slime, awareness: hunting}]

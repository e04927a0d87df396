description: Waiting chills the near foes, and a blow of 4 does 3.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [snowman-charm]
layout:
  - "#######"
  - "#a@..b#"
  - "#######"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 100, awareness: hunting, behaviours: [], triggers: [], strategy: chase, inventory: [{id: sword, with: {behaviours: [{id: gear, damage: 3}]}}]}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: wait*2
expect:
  hero: {health: 27}
  things:
    - {kind: pink-slime, at: [1, 1], statuses: [chilled]}
    - {kind: pink-slime, at: [5, 1], statuses: []}

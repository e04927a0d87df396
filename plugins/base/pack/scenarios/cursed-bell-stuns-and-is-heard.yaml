description: The fourth blow stuns the near foe, and wakes the far one.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [cursed-bell]
layout:
  - "###########"
  - "#@a......b#"
  - "###########"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: asleep, behaviours: [], triggers: [], senses: {sight: 1}}}
moves: e*4
expect:
  things:
    - {kind: pink-slime, at: [2, 1], statuses: [stunned]}
    - {kind: pink-slime, at: [9, 1], awareness: hunting}

description: The first blow of 4 does 6 and the second 4, and the sleeper behind the wall wakes.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [cursed-eye, {id: sword, with: {behaviours: [{id: gear, damage: 3}]}}]
layout:
  - "######"
  - "#b#@a#"
  - "######"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: asleep, behaviours: [], triggers: [], senses: {sight: 1, hearing: 0}}}
moves: e e
expect:
  things:
    - {kind: pink-slime, at: [4, 1], health: 40}
    - {kind: pink-slime, at: [1, 1], awareness: hunting}

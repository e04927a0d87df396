description: The sixth blow does nothing, and the foe loses her.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [mask-charm]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 100, awareness: hunting, behaviours: [], triggers: [], strategy: chase, inventory: [{id: sword, with: {behaviours: [{id: gear, damage: 1}]}}], senses: {sight: 8}}}
moves: wait*6
expect:
  hero: {health: 20}
  things:
    - {kind: pink-slime, at: [2, 1], awareness: wandering}

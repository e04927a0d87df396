description: An item still takes its turn.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [top-charm, {id: antidote, with: {behaviours: [], triggers: [{when: used, do: {noise: 1}}]}}]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 100, awareness: hunting, behaviours: [], triggers: [], strategy: chase, inventory: [{id: sword, with: {behaviours: [{id: gear, damage: 1}]}}]}}
moves: use:1
expect:
  hero: {health: 28}

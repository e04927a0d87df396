description: The gold from one kill tips the scales for the next blow.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: [], variables: {gold: 28}}}
inventory: [purse-charm, scales-charm]
layout:
  - "#####"
  - "#a@b#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: w e
expect:
  things:
    - {kind: pink-slime, at: [3, 1], health: 48}

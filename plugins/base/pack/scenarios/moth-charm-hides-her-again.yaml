description: A kill from hiding hides her again.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [moth-charm]
layout:
  - "#####"
  - "#a@a#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e w
expect:
  hero: {hidden: true, statuses: [veiled]}

description: Under a third of her health, any death heals her.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: [], triggers: [{when: arrived, once: true, do: {set_health: 5}}]}}
inventory: [chalice-charm]
layout:
  - "####"
  - "#@b#"
  - "####"
legend:
  b: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e
expect:
  hero: {health: 7}

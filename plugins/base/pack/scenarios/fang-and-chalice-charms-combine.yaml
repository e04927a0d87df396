description: The foe dies of her poison, and that heals her.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: [], triggers: [{when: arrived, once: true, do: {set_health: 20}}]}}
inventory: [{id: fang-charm, chance: 100}, chalice-charm]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 3, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e wait
expect:
  hero: {health: 22}

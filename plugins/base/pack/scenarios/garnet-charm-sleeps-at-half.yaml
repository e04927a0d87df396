description: At half of her health, a blow of 4 does 4.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: [], triggers: [{when: arrived, once: true, do: {set_health: 15}}]}}
inventory: [garnet-charm, {id: sword, with: {behaviours: [{id: gear, damage: 3}]}}]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e
expect:
  things:
    - {kind: pink-slime, at: [2, 1], health: 46}

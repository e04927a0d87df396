description: An ability lights the foe, and her blow of 1 does 4. Two turns of burning do the rest.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [bellows-charm, {id: cold-snap, with: {cooldown: 25, triggers: [{when: used, do: {noise: 1}}]}}]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: ability:1 e
expect:
  things:
    - {kind: pink-slime, at: [2, 1], health: [42, 44], statuses: [burning]}

description: The foe gets no blow in for the ability, and one for the wait.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [top-charm, {id: cold-snap, with: {cooldown: 25, triggers: [{when: used, do: {noise: 1}}]}}]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 100, awareness: hunting, behaviours: [], triggers: [], strategy: chase, inventory: [{id: sword, with: {behaviours: [{id: gear, damage: 1}]}}]}}
moves: ability:1 wait
expect:
  hero: {health: 28}

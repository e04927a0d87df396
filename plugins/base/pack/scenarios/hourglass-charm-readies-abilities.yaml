description: The second kill makes the ability ready.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [hourglass-charm, {id: cold-snap, with: {cooldown: 25, triggers: [{when: used, do: {noise: 1}}]}}]
layout:
  - "#####"
  - "#a@a#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: ability:1 e w
expect:
  things:
    - {kind: cold-snap, carried: true, cooldown: 0}

description: She chills the foe, and one blow then shatters it.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [cold-snap, icicle-charm, {id: sword, with: {behaviours: [{id: gear, damage: 11}]}}]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 20, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: ability:1 e
expect:
  things:
    - {kind: pink-slime, at: [2, 1], dead: true}

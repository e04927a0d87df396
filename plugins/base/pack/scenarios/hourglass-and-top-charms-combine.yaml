description: Cold Snap kills two, is ready again, and kills the third before it can strike.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [hourglass-charm, top-charm, cold-snap]
layout:
  - "#####"
  - "#.a.#"
  - "#a@b#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 2, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  b: {id: pink-slime, with: {health: 4, strength: 1, speed: 0, pace: 100, awareness: hunting, behaviours: [], triggers: [], strategy: chase, inventory: [{id: sword, with: {behaviours: [{id: gear, damage: 1}]}}]}}
moves: ability:1 ability:1
expect:
  hero: {health: 30}
  things:
    - {kind: pink-slime, dead: true, count: 3}

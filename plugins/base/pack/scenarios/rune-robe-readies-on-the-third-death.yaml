description: Vanish is ready again after three kills.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: [], abilities: [vanish]}}
inventory: [rune-robe, {id: sword, damage: 2}]
layout:
  - "#####"
  - "#.s.#"
  - "#s@s#"
  - "#####"
legend:
  s: {id: pink-slime, with: {health: 1, strength: 0, speed: 0, pace: 0, awareness: hunting}}
moves: ability:1 e n w
expect:
  things: [{kind: vanish, carried: true, cooldown: 0}]
  events: [{text: runes flare, count: 1}]

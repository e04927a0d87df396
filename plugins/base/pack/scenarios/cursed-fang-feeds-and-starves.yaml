description: The kill heals 2, and a fountain of 10 heals 5.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: [], triggers: [{when: arrived, once: true, do: {set_health: 10}}]}}
inventory: [cursed-fang]
layout:
  - "#####"
  - "#f@a#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  f: {id: fountain, heals: 10}
moves: e w
expect:
  hero: {health: 17}

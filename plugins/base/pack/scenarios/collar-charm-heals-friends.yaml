description: A kill heals her friend by 2.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [collar-charm]
layout:
  - "#####"
  - "#b@a#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: [], side: hero, extra_triggers: [{when: arrived, do: {set_health: 10}}]}}
moves: e
expect:
  things:
    - {kind: pink-slime, at: [1, 1], health: 12}

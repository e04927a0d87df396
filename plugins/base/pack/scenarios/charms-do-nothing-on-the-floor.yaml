description: Charms that she has not taken give her no gold, healing or fire.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: [], triggers: [{when: arrived, once: true, do: {set_health: 5}}]}}
layout:
  - "#####"
  - "#@ab#"
  - "#c..#"
  - "#####"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: [], statuses: [burning]}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  c: [purse-charm, cursed-coin, chalice-charm, wildfire-charm, icicle-charm]
moves: e
expect:
  hero: {health: 5, variables: {gold: 0}}
  things:
    - {kind: pink-slime, at: [3, 1], health: 50, statuses: []}

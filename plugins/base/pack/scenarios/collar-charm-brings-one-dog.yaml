description: Several wounds under half of her health bring one dog.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: [], triggers: [{when: arrived, once: true, do: {set_health: 14}}]}}
inventory: [collar-charm]
layout:
  - "######"
  - "#..@a#"
  - "######"
legend:
  a: {id: pink-slime, with: {health: 500, strength: 1, speed: 0, pace: 100, awareness: hunting, behaviours: [], triggers: [], strategy: chase}}
moves: wait*3
expect:
  things:
    - {kind: sheepdog, side: hero, count: 1}

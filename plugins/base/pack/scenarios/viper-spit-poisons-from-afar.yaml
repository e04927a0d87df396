description: It reaches five tiles.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [viper-spit]
layout:
  - "########"
  - "#@....a#"
  - "########"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: ability:1:6,1
expect:
  things:
    - {kind: pink-slime, at: [6, 1], health: [46, 47], statuses: [poison]}

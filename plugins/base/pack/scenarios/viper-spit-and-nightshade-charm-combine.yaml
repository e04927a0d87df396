description: The spit does 4 or 5, and its poison 3.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [viper-spit, nightshade-charm]
layout:
  - "######"
  - "#@..a#"
  - "######"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: ability:1:4,1
expect:
  things:
    - {kind: pink-slime, at: [4, 1], health: [42, 43]}

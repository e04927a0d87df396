description: She leaps the chasm, stabs the sleeper, and can leap straight back.
seeds: [1, 2, 3, 4]
hero: {id: huntress, with: {health: 30, strength: 6}}
layout:
  - "#######"
  - "#@::.t#"
  - "#.....#"
  - "#######"
legend:
  ":": {terrain: chasm}
  t: {id: troll, with: {health: 90, strength: 4, speed: 6, awareness: asleep, senses: {sight: 1}}}
moves: ability:2:4,1 e ability:2:1,1
expect:
  hero: {at: [1, 1]}
  things: [{kind: troll, health: [1, 80]}]

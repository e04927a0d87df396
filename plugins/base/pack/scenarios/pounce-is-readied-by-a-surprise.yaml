description: She leaps the chasm, stabs the sleeper, and can leap straight back.
seeds: [1, 2, 3, 4]
hero: huntress
layout:
  - "#######"
  - "#@::.t#"
  - "#.....#"
  - "#######"
legend:
  ":": {terrain: chasm}
  t: {id: troll, with: {awareness: asleep, health: 90, senses: {sight: 1}}}
moves: ability:2:4,1 e ability:2:1,1
expect:
  hero: {at: [1, 1]}
  things: [{kind: troll, health: [1, 80]}]

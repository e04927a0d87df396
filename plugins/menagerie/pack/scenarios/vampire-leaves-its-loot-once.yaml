description: She kills the bat that was the vampire. The others re-form without the loot, and die for good.
seeds: [1, 2, 3, 4]
layout:
  - "#######"
  - "#@V...#"
  - "#######"
legend:
  V: {id: vampire, with: {health: 1, pace: 0, drops: [heart]}, into: {id: vampire-bat, after: 3, with: {pace: 0}}}
hero: {id: princess, with: {health: 500, strength: 1000, speed: 1000}}
moves: e e reload wait*4 e*4
expect:
  hero: {max_health: 504}
  things:
    - {kind: vampire, dead: true, count: 1}
    - {kind: coins, count: 0}
    - {kind: heart, count: 0}
  events:
    - {text: scatters, count: 1}

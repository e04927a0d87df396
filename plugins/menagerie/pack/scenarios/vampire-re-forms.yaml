description: Left alone, the bats become one vampire, with the health of all three.
seeds: [1, 2, 3, 4]
layout:
  - "#######"
  - "#@...V#"
  - "#.....#"
  - "#.....#"
  - "#######"
legend:
  V: {id: vampire, with: {health: 1, pace: 0}}
inventory: [{id: frost-scroll, status: weakened}]
hero: {id: princess, with: {health: 500, strength: 0}}
moves: use:1 wait*3 reload wait*4
expect:
  things:
    - {kind: vampire, health: 21, count: 1}
    - {kind: vampire-bat, count: 0}

description: Four blows do 6 each. The foe is then poisoned, and the fifth does 4.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [toadstone-charm]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 100, awareness: hunting, behaviours: [], triggers: [], strategy: chase, inventory: [{id: sword, with: {behaviours: [{id: gear, damage: 5}]}}]}}
moves: wait*5
expect:
  hero: {health: 2}
  things:
    - {kind: pink-slime, at: [2, 1], statuses: [poison]}

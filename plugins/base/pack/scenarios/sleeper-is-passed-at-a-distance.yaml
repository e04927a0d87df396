description: It notices nothing beyond half its sight.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
layout:
  - "########"
  - "#@....t#"
  - "########"
legend:
  t: {id: troll, with: {health: 40, strength: 4, speed: 6, awareness: asleep}}
moves: wait*30
expect:
  things: [{kind: troll, at: [6, 1], awareness: asleep}]

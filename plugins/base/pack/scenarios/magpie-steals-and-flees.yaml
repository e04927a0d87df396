description: It takes the potion, and leaves the key.
hero: {id: princess, with: {health: 30}}
inventory: [health-potion, key]
layout:
  - "############"
  - "#@m........#"
  - "############"
legend:
  m: {id: magpie, with: {health: 40, strength: 4, speed: 6, strategy: {id: thief, stumbles: 0}}}
moves: wait*4
expect:
  hero: {inventory: [key]}
  things: [{kind: magpie, at: [5, 1], inventory: [health-potion]}]

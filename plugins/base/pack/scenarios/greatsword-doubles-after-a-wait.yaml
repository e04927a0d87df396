description: Three, then six after a wait, then three again.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [greatsword]
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 0, awareness: hunting}}
moves: e wait e e
expect:
  things: [{kind: pink-slime, health: 78}]

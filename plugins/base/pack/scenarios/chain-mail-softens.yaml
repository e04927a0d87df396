description: Five becomes three.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [chain-mail]
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 100, awareness: hunting, strategy: chase, inventory: {id: sword, damage: 5}}}
moves: wait
expect:
  hero: {health: 27}

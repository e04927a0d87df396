description: It follows her off the slag, and mends no more.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
inventory: [{id: sword, damage: 9}]
layout:
  - "#####"
  - "#.@m#"
  - "#####"
legend:
  m: {id: salamander, with: {health: 40, strength: 1, speed: 0, awareness: hunting}}
moves: e w wait
expect:
  things: [{kind: salamander, health: 32}]

description: It takes 10, and regains 2 on each of two turns.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
inventory: [{id: sword, damage: 9}]
layout:
  - "#####"
  - "#.@m#"
  - "#####"
legend:
  m: {id: salamander, with: {health: 40, strength: 1, speed: 0, awareness: hunting}}
moves: e wait
expect:
  things: [{kind: salamander, health: 34}]
  terrain: [{kind: slag, at: [3, 1]}]

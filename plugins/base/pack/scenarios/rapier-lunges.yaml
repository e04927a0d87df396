description: One step both moves her and strikes, for 1 and 3 more.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [rapier]
layout:
  - "#####"
  - "#@.s#"
  - "#####"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 0, awareness: hunting}}
moves: e
expect:
  hero: {at: [2, 1]}
  things: [{kind: pink-slime, health: 86}]

description: Her sword adds nothing, and the step takes two rounds.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [sword]
layout:
  - "#####"
  - "#@=s#"
  - "#####"
legend:
  "=": {terrain: deep-water}
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}
moves: e e
expect:
  hero: {statuses: [floundering]}
  things: [{kind: pink-slime, health: 90}]

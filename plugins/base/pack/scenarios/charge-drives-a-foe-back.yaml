seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 6}}
layout:
  - "#########"
  - "#@..p...#"
  - "#########"
legend:
  p: {id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}
moves: ability:1:4,1
expect:
  hero: {at: [3, 1]}
  things: [{kind: pink-slime, at: [6, 1], health: [84, 87], statuses: []}]

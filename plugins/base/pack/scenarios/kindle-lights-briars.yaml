description: One spark sets the whole patch alight round the pinned slime, and she stays clear of it.
seeds: [1, 2, 3, 4]
hero: {id: witch, with: {health: 30}}
layout:
  - "#########"
  - "#@...p..#"
  - "#########"
legend:
  p: {id: pink-slime, with: {health: 90, strength: 4, speed: 6}}
moves: ability:1:5,1 ability:2:5,1
expect:
  hero: {statuses: []}
  things: [{kind: pink-slime, at: [5, 1], statuses: [pinned, burning]}]
  terrain: [{kind: briars, count: 0}, {kind: fire, count: 3}]

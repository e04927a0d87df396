description: The briars hold the slime where it stands, and in time leave dry grass.
seeds: [1, 2, 3, 4]
hero: witch
layout:
  - "#########"
  - "#@...p..#"
  - "#########"
legend:
  p: {id: pink-slime, with: {health: 90, pace: 0}}
moves: ability:1:5,1 wait*24
expect:
  events: [{text: is pinned}]
  terrain: [{kind: briars, count: 0}, {kind: grass, count: 3}]

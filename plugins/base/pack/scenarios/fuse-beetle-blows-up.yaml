description: She gets clear in two steps, and its neighbour does not.
hero: {id: princess, with: {health: 30}}
layout:
  - "#######"
  - "#..@bs#"
  - "#######"
legend:
  b: {id: fuse-beetle, with: {health: 40, strength: 4, speed: 6}}
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: wait w w
expect:
  hero: {health: 30}
  things: [{kind: fuse-beetle, count: 0}, {kind: pink-slime, health: [70, 85]}]

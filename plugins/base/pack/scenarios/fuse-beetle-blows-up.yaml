description: She gets clear in two steps, and its neighbour does not.
layout:
  - "#######"
  - "#..@bs#"
  - "#######"
legend:
  b: fuse-beetle
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: wait w w
expect:
  hero: {health: 30}
  things: [{kind: fuse-beetle, count: 0}, {kind: pink-slime, health: [78, 82]}]

description: Each who stands in it is hurt once. Fliers and the next pool are spared.
seeds: [1, 2, 3, 4]
inventory: [storm-scroll]
layout:
  - "###########"
  - "#@.~s~f~.t#"
  - "#..~s~~~..#"
  - "###########"
legend:
  "~": {terrain: water}
  s: [{id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}, {terrain: water}]
  t: [{id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}, {terrain: water}]
  f: [{id: pink-slime, with: {health: 90, speed: 0, pace: 0, body: flier, awareness: hunting}}, {terrain: water}]
moves: use:1:4,1
expect:
  things: [{kind: pink-slime, health: [77, 82], count: 2}, {kind: pink-slime, health: 90, count: 2}]

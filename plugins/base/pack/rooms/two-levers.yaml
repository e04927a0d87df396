name: The Two Levers
depths: [1, 4]
weight: 9
layout:
  - "#############"
  - "#1..#.?.#..2#"
  - "#...##b##...#"
  - "#....#a#....#"
  - "#.....s.....#"
  - "######+######"
legend:
  a: {id: gate, signal: outer}
  b: {id: gate, signal: inner}
  s: {one_of: [spider, pink-slime, {weight: 1}]}
  "1": {id: lever, signal: outer}
  "2": {id: lever, signal: inner}
  "?": {one_of: [heart, gauntlet, feather]}

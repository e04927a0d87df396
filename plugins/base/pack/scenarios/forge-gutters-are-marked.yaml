description: The whole gutter is marked a turn ahead.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
inventory: [{id: sword, damage: 9}]
layout:
  - "#######"
  - "#.....#"
  - "#.@m..#"
  - "#ggggg#"
  - "#######"
legend:
  m: {id: forge-tyrant, with: {health: 25, strength: 1, speed: 0, pace: 0}}
  g: {id: slag-gutter, with: {variables: {filling: 5}}}
moves: e s
expect:
  hero: {health: 50}
  marks: 5

description: She stays in the gutter.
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
moves: e s wait
expect:
  hero: {health: [35, 43]}
  terrain: [{kind: slag, count: 5}]

description: The signal goes off with him.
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
  g: slag-gutter
moves: e*4 s wait*10
expect:
  hero: {health: 50}
  events: [{text: goes cold}]

description: Under two thirds of his health, he turns white-hot.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
inventory: [{id: sword, damage: 9}]
layout:
  - "#######"
  - "#.....#"
  - "#Q@m..#"
  - "#.....#"
  - "#######"
legend:
  Q: quench-valve
  m: {id: forge-tyrant, with: {health: 25, strength: 1, speed: 0}}
moves: e
expect:
  events: [{text: Pour!}]
  things: [{kind: forge-tyrant, statuses: [white-hot]}]

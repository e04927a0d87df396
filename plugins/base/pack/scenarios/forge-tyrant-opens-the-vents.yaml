description: Under a third, he sweeps all round him.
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
  m: {id: forge-tyrant, with: {health: 14, strength: 1, speed: 0}}
moves: e
expect:
  events: [{text: Open the vents!}, {text: winds up}]

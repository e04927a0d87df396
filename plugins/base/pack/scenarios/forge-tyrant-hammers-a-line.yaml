description: His first blow is marked.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "#######"
  - "#.....#"
  - "#Q@m..#"
  - "#.....#"
  - "#######"
legend:
  Q: quench-valve
  m: {id: forge-tyrant, with: {health: 100, strength: 1, speed: 0}}
moves: wait n
expect:
  hero: {health: 50}
  events: [{text: winds up}]

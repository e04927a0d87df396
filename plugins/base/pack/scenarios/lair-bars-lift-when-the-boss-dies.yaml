description: She walks out again.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: sword, damage: 100}]
layout:
  - "#############"
  - "#...........#"
  - "#...........#"
  - "#...........#"
  - "#...........#"
  - "#...........#"
  - "#.....K.....#"
  - "#...........#"
  - "#...........#"
  - "######d######"
  - "######@######"
  - "#############"
legend:
  K: {id: rat-king, with: {health: 100, strength: 4, speed: 0, pace: 0}}
  d: lair-door
moves: n*5 s*3
expect:
  hero: {at: [6, 10]}
  events: [{text: Bars fall, count: 1}, {text: bars lift, count: 1}]

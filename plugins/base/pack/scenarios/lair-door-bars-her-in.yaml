description: Two steps in, there is no way back.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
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
moves: n*4 s*3
expect:
  hero: {at: [6, 8]}
  things: [{kind: lair-bars}, {kind: rat-king, variables: {roused: 1}}]

description: His first phase marks her tile, and strikes it a turn later.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
layout:
  - "####"
  - "#@K#"
  - "#..#"
  - "####"
legend:
  K: {id: rat-king, with: {health: 100, strength: 4, speed: 0, variables: {roused: 1}}}
moves: wait*2
expect:
  hero: {health: [480, 494]}
  events: [{text: winds up, turn: 1}, {type: attack, count: 0}]

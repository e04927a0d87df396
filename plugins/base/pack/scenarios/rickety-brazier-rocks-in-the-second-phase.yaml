description: It stands until he is at half health, and then falls on her if she stays near.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: sword, damage: 55}]
layout:
  - "######"
  - "#f.@K#"
  - "######"
legend:
  K: {id: rat-king, with: {health: 100, strength: 4, speed: 0, pace: 0, variables: {roused: 1}}}
  f: rickety-brazier
moves: wait*5 e wait*2
expect:
  hero: {health: [480, 494]}
  events: [{text: brazier rocks, turn: 6, count: 1}, {text: crashes down, turn: 8}]

description: None gets through, and it thins out.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
layout:
  - "#######"
  - "#@dg..#"
  - "#######"
legend:
  g: {terrain: gas}
  d: door
moves: wait*10
expect:
  hero: {health: 30}
  terrain: [{kind: gas, count: 0}]
  events: [{type: terrain, terrain: gas, count: 5}]

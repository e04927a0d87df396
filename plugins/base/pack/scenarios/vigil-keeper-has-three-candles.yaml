description: The fourth death is for good.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "######"
  - "#@p.v#"
  - "######"
legend:
  p: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0}}
  v: {id: vigil-keeper, with: {health: 50, strength: 1, speed: 0, pace: 0, behaviours: []}}
moves: e*4
expect:
  things: [{kind: pink-slime, dead: true}]
  events: [{text: A candle goes out, count: 3}]

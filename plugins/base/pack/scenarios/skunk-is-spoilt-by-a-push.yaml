description: A push spoils the spray.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
inventory: [{id: gust-scroll, damage: 0, push: 1, pierces: false}]
layout:
  - "######"
  - "#@k.p#"
  - "######"
legend:
  k: {id: skunk, with: {health: 50, strength: 1, speed: 0}}
  p: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0}}
moves: e use:1:2,1
expect:
  things: [{kind: pink-slime, health: 50}]

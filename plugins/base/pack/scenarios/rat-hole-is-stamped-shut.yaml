description: No rat comes out once she has stood on it.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
layout:
  - "########"
  - "#@h...K#"
  - "########"
legend:
  K: {id: rat-king, with: {health: 100, strength: 4, speed: 0, pace: 0, variables: {roused: 1}}}
  h: rat-hole
moves: e w wait*20
expect:
  things: [{kind: rat, count: 0}, {kind: stopped-hole, at: [2, 1]}]

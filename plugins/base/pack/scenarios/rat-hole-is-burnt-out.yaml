description: Fire stops it from afar.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [fire-scroll]
layout:
  - "#########"
  - "#@..h..K#"
  - "#########"
legend:
  K: {id: rat-king, with: {health: 100, strength: 4, speed: 0, pace: 0, variables: {roused: 1}}}
  h: rat-hole
moves: use:1:4,1 wait*20
expect:
  things: [{kind: rat, count: 0}, {kind: stopped-hole}]

description: From afar, he runs down the line that she has left.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: fire-scroll, damage: 55}]
layout:
  - "########"
  - "#.@...K#"
  - "#......#"
  - "########"
legend:
  K: {id: rat-king, with: {health: 100, strength: 4, speed: 0, variables: {roused: 1}}}
moves: use:1:6,1 s
expect:
  hero: {health: 500}
  things: [{kind: rat-king, at: [1, 1]}]

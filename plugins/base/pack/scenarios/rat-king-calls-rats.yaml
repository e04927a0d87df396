description: He keeps three about him.
hero: {id: princess, with: {health: 500, strength: 0}}
layout:
  - "###########"
  - "#@.....K..#"
  - "#.........#"
  - "###########"
legend:
  K: rat-king
moves: wait*12
expect:
  things: [{kind: rat, count: 3}, {kind: rat-king, inventory: [great-key]}]

description: Killed as it digs, it strikes no blow.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
inventory: [{id: fire-scroll, damage: 2}]
layout:
  - "######"
  - "#@..m#"
  - "######"
legend:
  m: {id: giant-mole, with: {health: 1, strength: 1, speed: 0}}
moves: wait use:1:4,1 wait
expect:
  hero: {health: 100}
  marks: 0

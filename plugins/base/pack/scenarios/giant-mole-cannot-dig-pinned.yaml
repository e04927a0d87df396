description: Pinned, it stays where it is.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "######"
  - "#@..m#"
  - "######"
legend:
  m: {id: giant-mole, with: {health: 50, strength: 1, speed: 0, statuses: [pinned]}}
moves: wait*2
expect:
  hero: {health: 100}
  things: [{kind: giant-mole, at: [4, 1]}]

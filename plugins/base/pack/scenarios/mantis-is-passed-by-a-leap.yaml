description: A leap lands beside it uncut.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
inventory: [blink-scroll]
layout:
  - "######"
  - "#@..m#"
  - "######"
legend:
  m: {id: mantis, with: {health: 50, strength: 1, speed: 0}}
moves: wait use:1:3,1
expect:
  hero: {at: [3, 1], health: 99}

description: It opens, and then does 1, 2, 3, 4, 5 and 5 past the slime.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "######"
  - "#@p.g#"
  - "######"
legend:
  p: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0}}
  g: {id: grave-eye, with: {health: 50, strength: 1, speed: 0}}
moves: wait*7
expect:
  hero: {health: 82}

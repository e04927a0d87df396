description: She stays on the ring.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "#####"
  - "#@.r#"
  - "#####"
legend:
  r: {id: reaper, with: {health: 50, strength: 1, speed: 0}}
moves: wait wait
expect:
  hero: {health: [84, 87]}

description: Behaviours combine, with no code.
hero: {id: princess, with: {health: 500, speed: 0}}
layout:
  - "#######"
  - "#@...g#"
  - "#######"
legend:
  g: {id: goblin-archer, with: {health: 40, strength: 99, speed: 99, behaviours: {id: venom, chance: 100}}}
moves: wait
expect:
  hero: {statuses: [poison]}

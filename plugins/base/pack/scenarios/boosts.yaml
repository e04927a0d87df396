description: Each kind of loot raises its stat.
hero: {id: princess, with: {health: 30, strength: 6, speed: 9}}
layout:
  - "######"
  - "#@hgf#"
  - "######"
legend:
  h: heart
  g: gauntlet
  f: feather
moves: e*3
expect:
  hero: {health: 34, strength: 7, speed: 10, inventory: []}

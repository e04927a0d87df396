description: Each kind of loot raises its stat.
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

description: The toad's blow pushes the hero a tile.
hero: {id: princess, with: {health: 500, speed: 0, strength: 0}}
layout:
  - "######"
  - "#..@t#"
  - "######"
legend:
  t: {id: giant-toad, chance: 100, with: {health: 40, strength: 50, speed: 6, strategy: chase}}
moves: wait
expect:
  hero: {at: [2, 1]}

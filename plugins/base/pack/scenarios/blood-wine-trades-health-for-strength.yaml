description: Four of one, for one of the other.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [blood-wine]
layout:
  - "###"
  - "#@#"
  - "###"
moves: use:1
expect:
  hero: {max_health: 26, strength: 1, inventory: []}

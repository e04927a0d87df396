description: A frost bolt does what water does.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
inventory: [frost-scroll]
layout:
  - "#######"
  - "#.....#"
  - "#@...m#"
  - "#.....#"
  - "#######"
legend:
  m: {id: ingot-golem, with: {health: 40, strength: 1, speed: 0, awareness: hunting}}
moves: use:1
expect:
  events: [{text: shrieks and cracks}]

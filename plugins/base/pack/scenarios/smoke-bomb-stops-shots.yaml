description: The archer has nothing to aim at.
hero: {id: princess, with: {health: 30}}
inventory: [smoke-bomb]
layout:
  - "#########"
  - "#@.....g#"
  - "#########"
legend:
  g: {id: goblin-archer, with: {health: 40, strength: 4, speed: 6, senses: {searches: false}, strategy: {id: archer, then: {id: hangout, range: 0, roam: 0}}}}
moves: use:1:4,1 wait*4
expect:
  terrain: [{kind: smoke, count: 3}]
  events: [{type: attack, count: 0}]

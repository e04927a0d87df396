description: Three steps in are enough.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
layout:
  - "#############"
  - "#;;;;@.....t#"
  - "#############"
legend:
  ";": {terrain: tall-grass}
  t: {id: troll, with: {health: 40, strength: 4, speed: 6, senses: {memory: 2}, strategy: {id: hangout, range: 12, roam: 0}}}
moves: w*4 wait*20
expect:
  things: [{kind: troll, awareness: wandering}]
  events: [{type: attack, count: 0}]

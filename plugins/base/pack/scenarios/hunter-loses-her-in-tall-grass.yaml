description: Three steps in are enough.
seeds: [1, 2, 3, 4]
layout:
  - "#############"
  - "#;;;;@.....t#"
  - "#############"
legend:
  ";": {terrain: tall-grass}
  t: {id: troll, with: {senses: {memory: 2}, strategy: {id: hangout, range: 12, roam: 0}}}
moves: w*4 wait*20
expect:
  things: [{kind: troll, awareness: wandering}]
  events: [{type: attack, count: 0}]

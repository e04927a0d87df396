description: It searches where she was, and gives up.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
inventory: [smoke-bomb]
layout:
  - "##################"
  - "#.........@.....t#"
  - "##################"
legend:
  t: {id: troll, with: {health: 40, strength: 4, speed: 6, pace: 50, senses: {sight: 6, memory: 2}, strategy: {id: hangout, range: 9, roam: 0}}}
moves: use:1:12,1 w*9 wait*16
expect:
  events: [{type: awareness, actor: troll}, {type: attack, count: 0}]

description: It makes for where it last saw her.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 900, strength: 0}}
layout:
  - "########"
  - "#@....t#"
  - "#.######"
  - "#.######"
  - "#.######"
  - "########"
legend:
  t: {id: troll, with: {health: 40, strength: 4, speed: 6}}
moves: s*3 wait*8
expect:
  events: [{type: attack, actor: troll}]

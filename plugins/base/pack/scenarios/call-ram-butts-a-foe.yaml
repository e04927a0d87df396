seeds: [1, 2, 3, 4]
hero: {id: shepherd, with: {triggers: []}}
layout:
  - "#######"
  - "#@...p#"
  - "#######"
legend:
  p: {id: pink-slime, with: {health: 90, pace: 0}}
moves: ability:1:5,1 wait*2
expect:
  things: [{kind: pink-slime, health: [1, 88]}]
  events: [{type: attack, actor: ram}]

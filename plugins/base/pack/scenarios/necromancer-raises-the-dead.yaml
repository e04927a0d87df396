description: What she kills gets up again.
hero: {id: princess, with: {health: 30, strength: 0, speed: 999}}
inventory: [{id: sword, damage: 4}]
layout:
  - "#######"
  - "#@s..n#"
  - "#######"
legend:
  s: {id: pink-slime, with: {health: 1, strength: 4, speed: 0}}
  n: {id: necromancer, brings: [], with: {health: 40, strength: 4, speed: 6}}
moves: e
expect:
  things: [{kind: pink-slime, dead: false, count: 1}]
  events: [{type: death}, {text: raises the dead}]

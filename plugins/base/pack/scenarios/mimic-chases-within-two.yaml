description: After its warning, a mimic follows a hero who is two steps off.
hero: {id: princess, with: {health: 500, strength: 0}}
layout:
  - "#######"
  - "#...@m#"
  - "#######"
legend:
  m: {id: mimic, with: {health: 40, strength: 4, speed: 6}}
moves: e w wait*3
expect:
  things: [{kind: mimic, at: [4, 1]}]

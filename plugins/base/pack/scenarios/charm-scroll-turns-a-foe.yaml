description: It fights its friend, and turns on her when the charm ends.
hero: {id: princess, with: {health: 500, speed: 0}}
inventory: [charm-scroll]
layout:
  - "#######"
  - "#@..as#"
  - "#######"
legend:
  a: {id: snake, with: {health: 500, strength: 4, speed: 6}}
  s: {id: pink-slime, with: {health: 900, pace: 0}}
moves: use:1 wait*26
expect:
  events:
    - {text: Pink Slime, type: attack, actor: snake}
    - {text: Princess, type: attack, turn: [0, 20], count: 0}
    - {text: Princess, type: attack, actor: snake}

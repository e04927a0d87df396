description: Once she has been to it, it goes for her foe.
hero: {id: princess, with: {health: 30}}
layout:
  - "########"
  - "#@.h..s#"
  - "########"
legend:
  h: {id: hound, with: {health: 40, strength: 4, speed: 6}}
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: e wait*5
expect:
  events: [{text: with you now, count: 1}, {type: attack, actor: hound}]

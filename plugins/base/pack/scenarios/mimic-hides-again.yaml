description: Left alone, a mimic stays put and becomes a chest again.
hero: {id: princess, with: {health: 30}}
layout:
  - "#######"
  - "#...@m#"
  - "#######"
legend:
  m: {id: mimic, with: {health: 40, strength: 4, speed: 6}}
moves: e w*3 wait*6
expect:
  things: [{kind: mimic, at: [5, 1], disguised: true}]
  events: [{type: attack, count: 0}]

description: It arrives with its twin, and calls it back from the dead.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [{id: sword, damage: 50}]
layout:
  - "#####"
  - "#@.s#"
  - "#####"
legend:
  s: {id: sun-twin, with: {health: 40, pace: 0}}
moves: e wait*5
expect:
  things: [{kind: moon-twin, dead: false, count: 1}]
  events: [{type: death, actor: moon-twin}, {text: rises again, turn: 6}]

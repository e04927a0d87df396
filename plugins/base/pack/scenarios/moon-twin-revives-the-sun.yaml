description: It works both ways.
hero: {id: princess, with: {health: 30, strength: 0, speed: 999}}
inventory: [{id: sword, damage: 50}]
layout:
  - "#####"
  - "#@sm#"
  - "#####"
legend:
  s: {id: sun-twin, brings: [], with: {health: 40, strength: 4, speed: 6}}
  m: {id: moon-twin, with: {health: 40, pace: 0}}
moves: e wait*5
expect:
  events: [{text: Sun Twin rises again}]

description: It works both ways.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [{id: sword, damage: 50}]
layout:
  - "#####"
  - "#@sm#"
  - "#####"
legend:
  s: {id: sun-twin, brings: []}
  m: {id: moon-twin, with: {pace: 0}}
moves: e wait*5
expect:
  events: [{text: Sun Twin rises again}]

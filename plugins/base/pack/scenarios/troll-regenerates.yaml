description: Four turns undo four damage.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [{id: sword, damage: 4}]
layout:
  - "####"
  - "#@t#"
  - "####"
legend:
  t: {id: troll, with: {health: 30, speed: 0, pace: 0}}
moves: e wait*3
expect:
  things: [{kind: troll, health: 30}]
  events: [{type: heal, count: 4}]

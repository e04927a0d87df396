description: It mends what she did to its friend.
hero: {id: princess, with: {health: 30, strength: 0, speed: 999}}
inventory: [{id: sword, damage: 4}]
layout:
  - "######"
  - "#@s.h#"
  - "######"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
  h: {id: cap-healer, brings: [], with: {health: 40, strength: 4, speed: 6}}
moves: e
expect:
  things: [{kind: pink-slime, health: 90}]
  events: [{type: heal, count: 1}]

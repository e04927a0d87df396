description: The wraith crosses, and the troll cannot.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 900, strength: 0}}
layout:
  - "#########"
  - "#@.:^:.w#"
  - "#..:^:.t#"
  - "#########"
legend:
  ":": {terrain: chasm}
  "^": {terrain: lava}
  w: {id: wraith, with: {health: 40, strength: 4, speed: 6}}
  t: {id: troll, with: {health: 40, strength: 4, speed: 6}}
moves: wait*6
expect:
  things: [{kind: wraith, at: [2, 1]}]
  events: [{type: fall, count: 0}, {type: attack, actor: troll, count: 0}]

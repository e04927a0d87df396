description: It comes on once the flames are out.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 900, strength: 0}}
layout:
  - "########"
  - "#@..*.t#"
  - "########"
legend:
  "*": {terrain: fire}
  t: {id: troll, with: {health: 40, strength: 4, speed: 6}}
moves: wait*10
expect:
  events: [{type: status, count: 0}, {type: attack, actor: troll}]

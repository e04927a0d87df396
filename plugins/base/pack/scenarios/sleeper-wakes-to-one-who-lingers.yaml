description: From the next tile, it is only a matter of time.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 900, strength: 0}}
layout:
  - "####"
  - "#@t#"
  - "####"
legend:
  t: {id: troll, with: {health: 40, strength: 4, speed: 6, awareness: asleep}}
moves: wait*40
expect:
  things: [{kind: troll, awareness: hunting}]
  events: [{text: wakes}]

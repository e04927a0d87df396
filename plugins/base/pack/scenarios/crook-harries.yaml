seeds: [1, 2, 3, 4]
hero: {id: shepherd, with: {triggers: []}}
layout:
  - "####"
  - "#@p#"
  - "####"
legend:
  p: {id: pink-slime, with: {health: 900, speed: 0, pace: 0}}
moves: e*20
expect:
  events: [{text: is harried}]

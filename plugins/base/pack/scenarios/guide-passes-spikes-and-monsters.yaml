description: Neither spikes nor a monster strand the guide.
hero: {id: princess, with: {health: 500, strength: 0}}
layout:
  - "##############"
  - "#@^^^^^^t^^.>#"
  - "##############"
legend:
  "^": {id: spikes, down: 0}
  t: {id: giant-toad, with: {pace: 0, health: 1, speed: 0}}
moves: guide e*6
expect:
  things:
    - {kind: guide, at: [11, 1], health: 5}
    - {kind: giant-toad, at: [8, 1], dead: false}

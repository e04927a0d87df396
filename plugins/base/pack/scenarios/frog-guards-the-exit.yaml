description: A Poison Frog makes for the way down.
hero: {id: princess, with: {health: 30}}
layout:
  - "#############"
  - "#@#f.......>#"
  - "#############"
legend:
  f: {id: poison-frog, roam: 0, range: 0, with: {health: 40, strength: 4, speed: 6}}
moves: wait*12
expect:
  things: [{kind: poison-frog, at: [11, 1]}]

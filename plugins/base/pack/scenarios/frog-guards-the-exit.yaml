description: A Poison Frog makes for the way down.
layout:
  - "#############"
  - "#@#f.......>#"
  - "#############"
legend:
  f: {id: poison-frog, roam: 0, range: 0}
moves: wait*12
expect:
  things: [{kind: poison-frog, at: [11, 1]}]

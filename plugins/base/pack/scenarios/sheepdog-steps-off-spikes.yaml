layout:
  - "#####"
  - "#@.d#"
  - "#####"
legend:
  d: [{id: spikes, up: 1, down: 9}, sheepdog]
moves: wait
expect:
  things: [{kind: sheepdog, at: [2, 1]}]

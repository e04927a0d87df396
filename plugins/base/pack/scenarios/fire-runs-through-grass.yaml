description: It burns all the grass, leaves ash and goes out.
seeds: [1, 2, 3, 4]
inventory: [fire-scroll]
layout:
  - "###########"
  - "#@.,,,;;,,#"
  - "###########"
legend:
  ",": {terrain: grass}
  ";": {terrain: tall-grass}
moves: use:1:3,1 wait*40
expect:
  terrain: [{kind: ash, count: 7}, {kind: fire, count: 0}]

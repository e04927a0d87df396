description: She carries the fire with her.
seeds: [1, 2, 3, 4]
layout:
  - "######"
  - "#@*.,#"
  - "######"
legend:
  ",": {terrain: grass}
  "*": {terrain: fire}
moves: e*3
expect:
  terrain: [{kind: ash, at: [4, 1]}]

description: The grass beyond the water is whole, and steam has risen.
seeds: [1, 2, 3, 4]
layout:
  - "#########"
  - "#@.*,~,,#"
  - "#########"
legend:
  ",": {terrain: grass}
  "~": {terrain: water}
  "*": {terrain: fire}
moves: wait*20
expect:
  terrain: [{kind: grass, count: 2}, {kind: water, count: 1}]
  events: [{type: terrain, terrain: steam}]

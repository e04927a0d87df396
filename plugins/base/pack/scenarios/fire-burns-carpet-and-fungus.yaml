description: Both leave ash.
seeds: [1, 2, 3, 4]
layout:
  - "########"
  - "#@.*cff#"
  - "########"
legend:
  "*": {terrain: fire}
  c: {terrain: carpet}
  f: {terrain: fungus}
moves: wait*20
expect:
  terrain: [{kind: ash, count: 3}]

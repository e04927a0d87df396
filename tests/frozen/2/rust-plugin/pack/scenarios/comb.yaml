extends: stage
inventory: [{id: rite, steps: "descend"}]
below: [combs]
moves: ability:1:2,1
expect:
  depth: 2
  things: [{kind: collar, count: 1}]
  terrain: [{kind: ink, count: 5}]

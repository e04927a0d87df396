extends: stage
things: [{id: way-down, at: [2, 1]}]
variables: {tithe: 3, weather: 2}
below: [orchard]
moves: e
expect:
  depth: 2
  variables: {parlours: 2, snugs: 1}
  things: [{kind: aunt, count: 1}, {kind: doll, count: 1}, {kind: blue-flask, count: 1}, {kind: bead, count: [2, 9]}]

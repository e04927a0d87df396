extends: stage
inventory: [{id: rite, steps: "afflict 20 entranced, delay 200"}]
things: [{id: dummy, at: [2, 1], with: {strategy: {id: eavesdrop, range: 0}}}]
moves: ability:1:2,1 ability:1:3,1 wait*2
expect:
  things: [{kind: dummy, at: [4, 1]}]

extends: stage
inventory: [{id: rite, steps: "afflict 2 entranced, tile, afflict 9 entranced, cure entranced"}]
things: [{id: dummy, at: [3, 1], with: {strategy: {id: eavesdrop, range: 0}}}]
moves: ability:1:3,1*2 ability:1:5,1 ability:1:6,1
expect:
  things: [{kind: dummy, at: [6, 1], statuses: []}]
  events:
    - {text: "Dummy: ran out true.", count: 1}
    - {text: "Dummy: ran out false.", count: 1}

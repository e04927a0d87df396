extends: stage
inventory: [{id: rite, steps: "alert"}]
things: [{id: dummy, at: [6, 1], with: {senses: {sight: 1}, awareness: asleep}}]
moves: ability:1:6,1
expect:
  things: [{kind: dummy, awareness: hunting}]

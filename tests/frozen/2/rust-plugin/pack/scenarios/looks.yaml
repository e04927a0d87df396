extends: stage
inventory: [{id: rite, steps: "rename Ream, hide, reveal"}]
things: [{id: dummy, at: [3, 1]}]
moves: ability:1:3,1*3
expect:
  things: [{kind: dummy, name: Ream, hidden: false}]
  events:
    - {type: hide, count: 1}

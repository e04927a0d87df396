extends: stage
inventory: [amulet, ear, {id: rite, steps: "bring-along, bring-along, descend"}]
things:
  - {id: dummy, at: [2, 1]}
  - {id: gossip, at: [3, 2]}
  - {id: spy, at: [4, 2]}
  - {id: gossip, at: [7, 2], range: 1, with: {name: Far}}
below: [attic]
moves: e ability:1:3,2 ability:1:4,2 reload ability:1:4,2
expect:
  depth: 2
  things: [{kind: gossip, count: 1}, {kind: spy, count: 1}]
  events:
    - {text: "Ear: Clerk attacked Dummy for 4."}
    - {text: "Ear: leaving [1]."}
    - {text: "Ear: arrived at [1, 2]."}
    - {text: "Gossip: Clerk attacked Dummy for 4."}
    - {text: "Gossip: leaving [1]."}
    - {text: "Gossip: arrived at [1, 2]."}
    - {text: "Spy: Clerk attacked Dummy for 4."}
    - {text: "Spy: leaving [1]."}
    - {text: "Spy: arrived at [1, 2]."}
    - {text: "Far: Clerk attacked", count: 0}

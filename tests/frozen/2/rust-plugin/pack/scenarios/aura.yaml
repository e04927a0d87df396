extends: stage
inventory: [{id: rite, steps: "damage 6 stray, heal 5, kill plain, damage 1 stray"}]
things:
  - {id: dummy, at: [3, 1], with: {side: neutral}}
  - {id: guardian, at: [5, 1], aura: 2}
  - {id: guardian, at: [7, 1], aura: 1, with: {name: Far}}
moves: ability:1:3,1*3
expect:
  things: [{kind: guardian, at: [5, 1], health: 19}, {kind: dummy, health: 6}]
  events:
    - {text: "Guardian: Dummy dies of plain by Clerk."}
    - {text: "Far: 6 stray", count: 0}

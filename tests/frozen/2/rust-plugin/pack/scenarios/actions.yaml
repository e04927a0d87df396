extends: stage
hero: {id: clerk, with: {behaviours: [guardian]}}
inventory: [{id: rite, steps: "push 5, teleport, transform dummy, descend"}]
layout:
  - "#########"
  - "#.......#"
  - "#@......#"
  - "#########"
things: [{id: collar, at: [2, 2]}, {id: guardian, at: [4, 1]}]
below: [attic]
moves: n s use:1 use:1 drop:1 wait ability:1:4,1 ability:1:5,1 ability:1:5,2*2
expect:
  depth: 2
  events:
    - {text: "Clerk tries Step(South), forced false."}
    - {text: "Clerk tries Take Collar, forced false."}
    - {text: "Clerk tries Equip Collar, forced false."}
    - {text: "Clerk tries Unequip Collar, forced false."}
    - {text: "Clerk tries Drop Collar, forced false."}
    - {text: "Clerk tries Wait, forced false."}
    - {text: "Clerk tries Use Rite on [4, 1], forced false."}
    - {text: "Guardian tries Slide(East, 5), forced true."}
    - {text: "Guardian tries Teleport to [5, 2], forced true."}
    - {text: "Clerk tries Step(North), forced false."}
    - {text: "Guardian tries Transform, forced true."}
    - {text: "Clerk tries Descend"}

extends: stage
inventory: [{id: rite, steps: "afflict 7 inked, afflict 8 blotted, afflict 9 inked, afflict 2 sore, creature"}]
things: [{id: guardian, at: [3, 1]}]
moves: ability:1:3,1*5
expect:
  hero: {statuses: [blotted]}
  things: [{kind: guardian, statuses: [blotted]}]
  events:
    - {text: "Guardian: ledger:inked for 7 by Direct from Clerk to Guardian."}
    - {text: "Guardian: hurt 1 sore by Status with nobody."}
    - {text: "Rite: ledger:blotted from Clerk, 28 turns, 1 stacks."}

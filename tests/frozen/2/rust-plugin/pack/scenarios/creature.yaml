extends: stage
inventory: [{id: rite, steps: "afflict 20 inked, afflict 20 inked, set 3 pence, add 2 pence, set-run 7 pence, add-run 1 pence, adopt, hide, creature, detect 5, creature"}]
things: [{id: folio, at: [3, 1], with: {strength: 3, speed: 6, pace: 90, immune: [damp]}}]
moves: ability:1:3,1*11
expect:
  variables: {pence: 8}
  things: [{kind: folio, hidden: true, variables: {pence: 5}}]
  events:
    - {text: "Rite: tags ledger-bound monster paper, paper true."}
    - {text: "Rite: own stats [40, 3, 6, 90], strength 7."}
    - {text: "Rite: immune true false."}
    - {text: "Rite: Hunting, sight 3."}
    - {text: "Rite: hidden true, seen false, pinned true."}
    - {text: "Rite: hidden true, seen true, pinned true."}
    - {text: "Rite: pence 5, run's 8."}
    - {text: "Rite: owner Clerk."}
    - {text: "Rite: ledger:inked from Clerk, 13 turns, 2 stacks."}

extends: stage
inventory: [ear, {id: rite, steps: "damage 3 raw, heal 2, afflict 9 blotted, cure blotted, add 4 pence, add-run 5 pence, signal 1 bell, lull, noise 6, lay ink, clear ink, transform folio, kill plain, remove, spawn quarto"}]
things: [{id: dummy, at: [4, 1], with: {senses: {sight: 1, searches: false}}}, {id: collar, at: [2, 1]}, {id: desk, at: [2, 2]}]
moves: e use:2 drop:2 s ability:1:4,1*15
expect:
  events:
    - {text: "Ear: Clerk moved from [1, 1]."}
    - {text: "Ear: Clerk took Collar."}
    - {text: "Ear: Clerk wears Collar true."}
    - {text: "Ear: Clerk wears Collar false."}
    - {text: "Ear: Clerk dropped Collar."}
    - {text: "Ear: Clerk operated Desk."}
    - {text: "Ear: Clerk used Rite, a ledger:rite, on [4, 1]."}
    - {text: "Ear: Clerk did 3 raw to Dummy."}
    - {text: "Ear: Dummy healed 2."}
    - {text: "Ear: Dummy has ledger:blotted true."}
    - {text: "Ear: Dummy has ledger:blotted false."}
    - {text: "Ear: pence of Dummy changed by 4."}
    - {text: "Ear: pence of nobody changed by 5."}
    - {text: "Ear: Rite sent bell true."}
    - {text: "Ear: Dummy is Asleep."}
    - {text: "Ear: noise of 6 on [4, 1]."}
    - {text: "Ear: [4, 1] has ledger:ink true."}
    - {text: "Ear: [4, 1] has ledger:ink false."}
    - {text: "Ear: Folio is transformed."}
    - {text: "Ear: Clerk killed Folio."}
    - {text: "Ear: nobody is left on [4, 1]."}
    - {text: "Ear: Quarto spawned."}

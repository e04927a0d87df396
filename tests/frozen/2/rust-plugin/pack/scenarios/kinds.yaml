extends: stage
inventory: [{id: rite, steps: "kinds ledger-bound"}]
moves: ability:1:2,1
expect:
  events:
    - {text: "Rite: all are ledger:folio ledger:quarto."}
    - {text: "Rite: at 3 are ledger:folio."}
    - {text: "Rite: picked ledger:folio of weight 7."}
    - {text: "Rite: ledger:folio is Folio, Loose leaves as base:spider."}

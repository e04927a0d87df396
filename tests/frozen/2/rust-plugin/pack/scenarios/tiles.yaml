extends: stage
inventory: [{id: rite, steps: "lay ink, lay fumes, intend 9 raw, tile, scorch 1 heat, clear fumes, cancel-intent, tile, intend 9 raw"}]
moves: ability:1:4,1*9
expect:
  marks: 1
  terrain: [{kind: crust, at: [4, 1], count: 1}]
  events:
    - {text: "Rite: [4, 1] has ledger:ink and ledger:fumes, ink true."}
    - {text: "Rite: [4, 1] is explored true, marked true."}
    - {text: "Rite: [4, 1] is Some(3) away, strands false."}
    - {text: "Rite: map to [8, 3], intending true."}
    - {text: "Rite: [4, 1] has ledger:crust and none, ink false."}
    - {text: "Rite: [4, 1] is explored true, marked false."}
    - {text: "Rite: map to [8, 3], intending false."}

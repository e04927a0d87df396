extends: clerk
name: Auditor
health: 400
inventory: [collar, {id: ear, range: 0}]
abilities:
  - heirloom:hurrah
  - {id: rite, steps: "afflict 20 inked, describe Changed, sprite key, rename Marked, intend 9 raw, add-run 7 tallies"}
variables: {beads: 9}

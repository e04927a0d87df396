format: 1
id: ledger
name: Ledger
version: 1.0.0
requires: [heirloom, toll, orrery]
variables:
  - {id: pence, name: Pence, holder: hero}
campaign:
  hero: clerk
  heroes: [auditor]
  packs: [ledger]
  levels: [lobby, {fork: [[combs], [archive]]}, attic]

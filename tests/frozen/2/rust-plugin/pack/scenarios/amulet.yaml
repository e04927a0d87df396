extends: stage
inventory: [amulet, {id: rite, steps: "damage 1 raw, heal 1, afflict 7 inked, kill plain"}]
things: [{terrain: pins, at: [2, 1]}]
moves: e ability:1:2,1*4
expect:
  hero: {health: 6, statuses: []}
  events:
    - {text: "Amulet: bearer hurt 2 pins by Terrain with nobody."}
    - {text: "Amulet: bearer hurt 3 cooked by Direct with Rite."}
    - {text: "Amulet: healing 1 from Clerk to Clerk with Rite."}
    - {text: "Amulet: ledger:inked for 7 by Direct from Clerk to Clerk."}
    - {text: "Amulet: Clerk dies of plain by Clerk."}

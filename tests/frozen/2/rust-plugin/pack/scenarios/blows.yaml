extends: stage
inventory: [amulet]
things: [{id: guardian, at: [2, 1], with: {strategy: chase}}]
moves: e
expect:
  hero: {health: 46}
  things: [{kind: guardian, health: 16}]
  events:
    - {text: "Amulet: Clerk tries Attack Guardian, forced false."}
    - {text: "Amulet: bearer hit 4 physical by Blow with nobody."}
    - {text: "Guardian: hit 4 physical by Blow with nobody."}

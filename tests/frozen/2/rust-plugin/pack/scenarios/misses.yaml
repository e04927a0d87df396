extends: stage
hero: {id: clerk, with: {damage_kind: feint}}
inventory: [amulet]
things: [{id: guardian, at: [2, 1], with: {strategy: chase, damage_kind: wild}}]
moves: e
expect:
  hero: {health: 50}
  events:
    - {text: "Amulet: Clerk missed Guardian, evaded false."}
    - {text: "Guardian: Clerk missed Guardian, evaded false."}
    - {text: "Guardian: Guardian missed Clerk, evaded true."}

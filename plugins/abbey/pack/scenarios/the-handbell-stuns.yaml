description: It reaches three steps, and no further.
hero: {id: princess, with: {abilities: []}}
inventory: [handbell]
layout:
  - "##########"
  - "#e.@....m#"
  - "##########"
legend: {e: eel, m: drowned-monk}
moves: ability:1
expect:
  things:
    - {kind: eel, statuses: [stunned]}
    - {kind: drowned-monk, statuses: []}

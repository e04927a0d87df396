extends: stage
inventory: [{id: rite, steps: "damage 1 raw, blast 2 plain, bolt 3 mirror, damage 9 void, heal 1, heal 7"}]
things: [{id: guardian, at: [3, 1]}]
moves: ability:1:3,1*6
expect:
  hero: {health: 47}
  things: [{kind: guardian, health: 17}]
  events:
    - {text: "Guardian: 1 raw by Direct from Clerk to Guardian with Rite."}
    - {text: "Guardian: hurt 3 cooked by Direct with Rite."}
    - {text: "Guardian: hurt 2 plain by Area with Rite."}
    - {text: "Guardian: 3 mirror by Bolt from Clerk to Guardian with Rite."}
    - {text: "Guardian: healing 1 from Clerk to Guardian with Rite."}
    - {type: heal, count: 1}

extends: stage
inventory: [{id: rite, steps: "use rite"}]
things: [{id: dummy, at: [3, 1], with: {abilities: [{id: rite, steps: damage 4 raw}]}}]
moves: ability:1:3,1
expect:
  hero: {health: 46}

extends: stage
inventory: [{id: rite, steps: "item tonic, identify tonic, item tonic, item key"}]
unknown_items: true
things: [{id: heirloom:tonic, at: [2, 1]}, {id: key, at: [3, 1], with: {name: Latchkey}}, {id: locked-door, at: [7, 2]}]
moves: e*2 ability:1:3,1*4
expect:
  events:
    - {text: "Rite: Blue Flask is unknown true, room true."}
    - {text: "Rite: Tonic is unknown false, room true."}
    - {text: "Rite: Latchkey is key true, ability false."}

extends: stage
inventory: [collar]
things: [{id: desk, at: [2, 1]}]
moves: e choose:1 e choose:4 e reload choose:3 choose:2,1 e dismiss e
expect:
  turn: 6
  hero: {variables: {pence: 7}}
  prompt: {text: "What will it be?", options: [A stamp, A seal, A place, Collar], shut: [A seal]}
  events:
    - {text: "Desk: answer 1 is wares 0, nobody on [1, 1]."}
    - {text: "Desk: answer 2 is wares 3, Collar on [1, 1]."}
    - {text: "Desk: answer 4 is place 1, nobody on [2, 1]."}
    - {text: "Desk: dismissed wares."}

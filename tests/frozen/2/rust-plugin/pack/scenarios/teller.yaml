extends: stage
things: [{id: teller, at: [2, 1]}]
moves: e dismiss e choose:1
expect:
  turn: 1
  hero: {at: [1, 1]}
  events:
    - {text: "Teller: touched by Clerk."}
    - {text: "Teller: dismissed wares."}
    - {text: "Teller: answer 1 is wares 0, nobody on [1, 1]."}

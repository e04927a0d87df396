extends: stage
things: [{id: beggar, at: [3, 1]}]
moves: wait*2 choose:1
expect:
  prompt: {open: false}
  events:
    - {text: "Beggar: dismissed wares."}
    - {text: "Beggar: answer 1 is wares 0, nobody on [1, 1]."}

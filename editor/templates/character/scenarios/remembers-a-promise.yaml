description: Once she has promised, it does not ask again, and she cannot hand over what she lacks.
inventory: []
layout:
  - "####"
  - "#@c#"
  - "####"
legend:
  c: ID
moves: e choose:2 choose:1 reload e
expect:
  variables: {ID-favour: 1}
  prompt: {options: ["What is this place?", Farewell.]}

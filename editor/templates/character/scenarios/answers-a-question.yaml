description: A branch of the talk leads back to the greeting.
layout:
  - "####"
  - "#@c#"
  - "####"
legend:
  c: ID
moves: e choose:1 choose:1
expect:
  prompt: {text: A friendly face, options: ["What is this place?", You are hurt., Farewell.]}
  events: [{type: prompt, count: 3}]

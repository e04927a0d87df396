hero: stargazer
layout:
  - "####"
  - "#@o#"
  - "####"
legend: {o: {id: orrery, period: 3, sends: [sun, moon]}}
moves: wait*2 e reload choose:2 wait e
expect:
  variables: {windings: 2}
  prompt: {text: "Orrery on [2, 1], brass true.", options: [Leave, Wind it]}
  things: [{kind: orrery, health: 17}]
  events:
    - {text: Orbit 3 is at 0.30000000000000004.}
    - {text: It rings with 3 dull strain.}
    - {type: signal, count: 2}

hero: carter
layout:
  - "####"
  - "#@k#"
  - "####"
legend: {k: {id: keeper, price: 3}}
moves: e choose:2 e reload choose:2 e
expect:
  turn: 2
  hero: {at: [1, 1], variables: {pence: 1}}
  variables: {takings: 6}
  prompt: {text: Tar for sale., options: [Nothing, Tar], shut: [Nothing, Tar]}
  things: [{kind: keeper, health: 17, variables: {hide: 0}}]
  terrain: [{kind: tar, at: [1, 1], count: 1}]
  events:
    - {text: "Sale 1 is option 1, on stone."}
    - {text: "Sale 2 is option 1, on tar."}
    - {text: The tar is down.}

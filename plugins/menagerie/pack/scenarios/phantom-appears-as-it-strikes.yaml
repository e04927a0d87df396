description: Hit or miss, the blow gives it away.
seeds: [1, 2, 3, 4, 5, 6]
layout:
  - "#######"
  - "#@...P#"
  - "#######"
legend:
  P: {id: phantom, with: {strategy: chase}}
moves: wait*4
expect:
  things:
    - {kind: phantom, hidden: false}
  events:
    - {text: Phantom appears, turn: 4, count: 1}

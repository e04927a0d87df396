description: It is beside her, and she has seen nothing.
seeds: [1, 2, 3]
layout:
  - "#######"
  - "#@...P#"
  - "#######"
legend:
  P: {id: phantom, with: {strategy: chase}}
moves: wait reload wait*2
expect:
  things:
    - {kind: phantom, at: [2, 1], hidden: true}
  events:
    - {type: reveal, count: 0}

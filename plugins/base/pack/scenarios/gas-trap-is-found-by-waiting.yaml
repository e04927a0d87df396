description: It shows for what it is, and has not gone off.
seeds: [1, 2, 3, 4]
layout:
  - "######"
  - "#@a.a#"
  - "######"
legend:
  a: gas-trap
moves: wait
expect:
  things: [{kind: gas-trap, at: [2, 1], disguised: false}, {kind: gas-trap, at: [4, 1], disguised: true}]
  terrain: [{count: 0}]

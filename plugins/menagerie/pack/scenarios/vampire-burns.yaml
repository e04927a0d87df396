description: Fire leaves no bats.
layout:
  - "######"
  - "#@..V#"
  - "######"
legend:
  V: {id: vampire, with: {health: 1, pace: 0}}
inventory: [fire-scroll]
moves: use:1
expect:
  things:
    - {kind: vampire, dead: true}
    - {kind: vampire-bat, count: 0}
    - {kind: coins, count: 1}

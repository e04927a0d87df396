description: In place of a death there are three bats, and no loot yet.
seeds: [1, 2, 3]
layout:
  - "#######"
  - "#@...V#"
  - "#.....#"
  - "#######"
legend:
  V: {id: vampire, with: {health: 1, pace: 0}}
inventory: [storm-scroll]
moves: use:1
expect:
  things:
    - {kind: vampire, count: 0}
    - {kind: vampire-bat, count: 3}
    - {kind: coins, count: 0}
  events:
    - {type: death, count: 0}

description: Seven moves, the turning of it included, give the troll one step.
inventory: [hourglass]
layout:
  - "#############"
  - "#@.........t#"
  - "#############"
legend:
  t: {id: troll, with: {strategy: {id: chase, range: 20}}}
moves: use:1 e*3 reload e*3
expect:
  hero: {at: [7, 1], statuses: []}
  things: [{kind: troll, at: [10, 1]}]

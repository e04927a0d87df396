description: The stunned tusker never charges.
inventory: [flash-bomb]
layout:
  - "########"
  - "#@....t#"
  - "#......#"
  - "########"
legend:
  t: tusker
moves: wait use:1
expect:
  hero: {health: 30}
  things: [{kind: tusker, at: [6, 1], statuses: [stunned]}]

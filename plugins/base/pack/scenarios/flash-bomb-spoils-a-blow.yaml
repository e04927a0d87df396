description: The stunned tusker never charges.
hero: {id: princess, with: {health: 30}}
inventory: [flash-bomb]
layout:
  - "########"
  - "#@....t#"
  - "#......#"
  - "########"
legend:
  t: {id: tusker, with: {health: 40, strength: 4, speed: 6}}
moves: wait use:1
expect:
  hero: {health: 30}
  things: [{kind: tusker, at: [6, 1], statuses: [stunned]}]

description: It notices nothing beyond half its sight.
seeds: [1, 2, 3, 4]
layout:
  - "########"
  - "#@....t#"
  - "########"
legend:
  t: {id: troll, with: {awareness: asleep}}
moves: wait*30
expect:
  things: [{kind: troll, at: [6, 1], awareness: asleep}]

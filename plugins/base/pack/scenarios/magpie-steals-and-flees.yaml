description: It takes the potion, and leaves the key.
inventory: [health-potion, key]
layout:
  - "############"
  - "#@m........#"
  - "############"
legend:
  m: {id: magpie, with: {strategy: {id: thief, stumbles: 0}}}
moves: wait*4
expect:
  hero: {inventory: [key]}
  things: [{kind: magpie, at: [5, 1], inventory: [health-potion]}]

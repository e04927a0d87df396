description: An antidote ends poison, and a second is not wasted.
hero: {id: princess, with: {health: 30, statuses: [poison]}}
inventory: [antidote, antidote]
layout:
  - "###"
  - "#@#"
  - "###"
moves: wait use:1 use:1 wait*3
expect:
  turn: 5
  hero: {health: 29, statuses: [], inventory: [antidote]}

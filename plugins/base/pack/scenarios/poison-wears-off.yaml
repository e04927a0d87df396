description: Poison hurts on each of its five turns.
hero: {id: princess, with: {health: 30, statuses: [poison]}}
layout:
  - "###"
  - "#@#"
  - "###"
moves: wait*8
expect:
  hero: {health: 25, statuses: []}

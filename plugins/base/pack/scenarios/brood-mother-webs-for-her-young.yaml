description: She hatches one, and then pins the hero for it.
hero: {id: princess, with: {health: 500, speed: 0}}
layout:
  - "##########"
  - "#........#"
  - "#...@...B#"
  - "#........#"
  - "##########"
legend:
  B: brood-mother
moves: wait*12
expect:
  things: [{kind: spiderling}]
  events: [{text: Princess is pinned}]

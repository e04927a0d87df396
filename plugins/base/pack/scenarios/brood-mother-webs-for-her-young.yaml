description: She pins the hero, while a sac hatches two.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
layout:
  - "##########"
  - "#........#"
  - "#...@...K#"
  - "#s.......#"
  - "##########"
legend:
  K: {id: brood-mother, with: {health: 100, strength: 4, speed: 0, variables: {roused: 1}}}
  s: {id: brood-sac, with: {variables: {hatches: 4}}}
moves: wait*4
expect:
  things: [{kind: spiderling, count: 2}, {kind: brood-sac, count: 0}]
  events: [{text: Princess is pinned}, {text: sac throbs, turn: 2}]

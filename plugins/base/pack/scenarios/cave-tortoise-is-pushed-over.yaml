description: The first bolt does half. On its back, the second does double.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
inventory: [{id: fire-scroll, damage: 2}, {id: gust-scroll, damage: 0, push: 1}]
layout:
  - "######"
  - "#@t..#"
  - "######"
legend:
  t: {id: cave-tortoise, with: {health: 50, strength: 1, speed: 0, pace: 0}}
moves: use:1:2,1 use:2:2,1 use:1:3,1
expect:
  things: [{kind: cave-tortoise, health: 45, statuses: [upended]}]

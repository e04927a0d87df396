description: Her friend is enraged, and then the hero is weakened.
layout:
  - "#######"
  - "#@...b#"
  - "#....s#"
  - "#######"
legend:
  b: banshee
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: wait*2
expect:
  hero: {statuses: [weakened]}
  things: [{kind: pink-slime, statuses: [enraged]}]

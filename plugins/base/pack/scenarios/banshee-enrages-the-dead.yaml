description: Her friend is enraged, and then the hero is weakened.
hero: {id: princess, with: {health: 30}}
layout:
  - "#######"
  - "#@...b#"
  - "#....s#"
  - "#######"
legend:
  b: {id: banshee, brings: [], with: {health: 40, strength: 4, speed: 6}}
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: wait*2
expect:
  hero: {statuses: [weakened]}
  things: [{kind: pink-slime, statuses: [enraged]}]

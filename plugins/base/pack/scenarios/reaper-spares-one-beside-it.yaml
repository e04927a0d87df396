description: She steps in, and it mows down its friend.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "#######"
  - "#@.r.p#"
  - "#######"
legend:
  r: {id: reaper, with: {health: 50, strength: 1, speed: 0}}
  p: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0}}
moves: wait e
expect:
  hero: {health: 99}
  things: [{kind: pink-slime, health: [34, 37]}, {kind: reaper, health: 50}]

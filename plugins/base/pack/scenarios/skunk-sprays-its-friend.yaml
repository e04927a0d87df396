description: She steps back, and the slime takes the spray.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "######"
  - "#.@kp#"
  - "######"
legend:
  k: {id: skunk, with: {health: 50, strength: 1, speed: 0}}
  p: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0}}
moves: e reload w
expect:
  hero: {health: 100}
  things: [{kind: pink-slime, health: [43, 45]}]

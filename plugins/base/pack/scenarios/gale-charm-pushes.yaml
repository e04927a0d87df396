description: With luck on its side.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [{id: gale-charm, chance: 100}, sword]
layout:
  - "#######"
  - "#@s...#"
  - "#######"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: e
expect:
  things: [{kind: pink-slime, at: [4, 1]}]

description: The blow is a surprise, and wakes the foe.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [sleep-scroll, {id: sword, damage: 4}]
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 0, awareness: hunting}}
moves: use:1 e
expect:
  things: [{kind: pink-slime, health: 84, statuses: [], awareness: hunting}]

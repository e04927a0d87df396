description: It goes on striking.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [sleep-scroll]
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 100, awareness: hunting, strategy: chase, inventory: {id: sword, damage: 5}, tags: [boss]}}
moves: use:1 wait
expect:
  hero: {health: 20}
  things: [{kind: pink-slime, statuses: []}]

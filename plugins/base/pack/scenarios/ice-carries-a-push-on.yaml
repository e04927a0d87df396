description: It slides to the far side.
seeds: [1, 2, 3, 4]
inventory: [gust-scroll]
layout:
  - "#############"
  - "#@s_______..#"
  - "#############"
legend:
  "_": {terrain: ice}
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}
moves: use:1
expect:
  things: [{kind: pink-slime, at: [10, 1]}]

description: Nothing is left of it.
seeds: [1, 2, 3, 4]
inventory: [gust-scroll]
layout:
  - "#######"
  - "#@s.^.#"
  - "#######"
legend:
  "^": {terrain: lava}
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}
moves: use:1
expect:
  things: [{kind: pink-slime, count: 0}]
  events: [{type: fall, count: 1}]

description: The key lands on her side.
seeds: [1, 2, 3, 4]
inventory: [gust-scroll]
layout:
  - "#######"
  - "#@s:::#"
  - "#.#####"
  - "#D>####"
  - "#######"
legend:
  ":": {terrain: chasm}
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0, inventory: [key, sword], awareness: hunting}}
  D: locked-door
moves: use:1
expect:
  things: [{kind: pink-slime, count: 0}, {kind: key, at: [2, 1]}, {kind: sword, count: 0}]

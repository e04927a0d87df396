description: Over a monster, but not through bars.
inventory: [blink-scroll]
layout:
  - "########"
  - "#@s..g.#"
  - "########"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
  g: gate
moves: use:1:6,1 use:1:4,1
expect:
  hero: {at: [4, 1], inventory: []}
  events: [{text: in the way, count: 1}]

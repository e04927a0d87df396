description: All the cloud explodes at once.
seeds: [1, 2, 3, 4]
inventory: [fire-scroll]
layout:
  - "###########"
  - "#@....ggsg#"
  - "###########"
legend:
  g: {terrain: gas}
  s: [{id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}, {terrain: gas}]
moves: use:1:6,1
expect:
  terrain: [{kind: gas, count: 0}, {kind: fire, at: [9, 1]}]
  things: [{kind: pink-slime, health: [1, 87]}]

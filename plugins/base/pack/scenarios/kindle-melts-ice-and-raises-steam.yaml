hero: witch
layout:
  - "########"
  - "#@.i.~.#"
  - "########"
legend:
  i: {terrain: ice}
  "~": {terrain: water}
moves: ability:2:6,1
expect:
  terrain: [{kind: ice, count: 0}, {kind: water, at: [3, 1]}, {kind: steam, at: [5, 1]}]

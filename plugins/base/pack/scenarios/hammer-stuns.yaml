description: With luck on its side, it stuns and shoves.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [{id: hammer, chance: 100}]
layout:
  - "#####"
  - "#@s.#"
  - "#####"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: e
expect:
  things: [{kind: pink-slime, at: [3, 1], statuses: [stunned]}]

description: She is hurt, and scrambles out.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: sword, damage: 65}]
layout:
  - "#####"
  - "#.1K#"
  - "#.@.#"
  - "#####"
legend:
  K: {id: hollow-king, with: {health: 100, strength: 4, speed: 0, pace: 0, variables: {roused: 1}}}
  "1": failing-floor
moves: n e wait*3
expect:
  hero: {health: [490, 496]}
  events: [{text: scrambles out}]

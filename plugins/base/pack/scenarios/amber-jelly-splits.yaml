description: Twenty health less four is two jellies of eight.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [{id: sword, damage: 4}]
layout:
  - "#####"
  - "#@j.#"
  - "#...#"
  - "#####"
legend:
  j: {id: amber-jelly, with: {health: 20, speed: 0, pace: 0}}
moves: e
expect:
  things: [{kind: amber-jelly, health: 8, count: 2}]

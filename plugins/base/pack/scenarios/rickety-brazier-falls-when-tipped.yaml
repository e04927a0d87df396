description: She gets clear in two steps. It burns the king, and lights the oil.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
layout:
  - "#######"
  - "#..@fK#"
  - "#...o.#"
  - "#######"
legend:
  K: {id: rat-king, with: {health: 100, strength: 4, speed: 0, pace: 0, variables: {roused: 1}}}
  f: rickety-brazier
  o: {terrain: oil}
moves: e w w
expect:
  hero: {health: 500}
  things: [{kind: rat-king, health: [80, 94]}, {kind: rickety-brazier, count: 0}]
  terrain: [{kind: fire, at: [4, 2]}]

description: Two steps in it give a monster three.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
layout:
  - "#############"
  - "#@mm#......s#"
  - "#############"
legend:
  m: {terrain: mud}
  s: {id: pink-slime, with: {health: 40, strength: 4, speed: 6, pace: 100, senses: {through_walls: true}, strategy: {id: hangout, post: [5, 1], roam: 0, range: 0}}}
moves: e e
expect:
  things: [{kind: pink-slime, at: [8, 1]}]

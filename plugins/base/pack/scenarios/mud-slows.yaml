description: Two steps in it give a monster three.
seeds: [1, 2, 3, 4]
layout:
  - "#############"
  - "#@mm#......s#"
  - "#############"
legend:
  m: {terrain: mud}
  s: {id: pink-slime, with: {pace: 100, senses: {through_walls: true}, strategy: {id: hangout, post: [5, 1], roam: 0, range: 0}}}
moves: e e
expect:
  things: [{kind: pink-slime, at: [8, 1]}]

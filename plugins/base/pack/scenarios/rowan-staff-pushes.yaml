description: Sooner or later a blow sends the slime into the chasm.
seeds: [1, 2, 3, 4]
hero: witch
layout:
  - "#####"
  - "#@p:#"
  - "#####"
legend:
  ":": {terrain: chasm}
  p: {id: pink-slime, with: {health: 900, speed: 0, pace: 0}}
moves: e*20
expect:
  events: [{type: fall, count: 1}]

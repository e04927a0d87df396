description: The dog leaps the chasm to the slime, which is harried.
seeds: [1, 2, 3, 4]
hero: shepherd
layout:
  - "########"
  - "#.@.:.p#"
  - "########"
legend:
  ":": {terrain: chasm}
  p: {id: pink-slime, with: {health: 90, pace: 0}}
moves: ability:2:6,1
expect:
  things: [{kind: sheepdog, at: [5, 1]}, {kind: pink-slime, statuses: [harried]}]

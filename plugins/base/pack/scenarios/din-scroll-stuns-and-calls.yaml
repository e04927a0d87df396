description: The near foe is stunned, and a sleeper round the corner wakes.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [din-scroll]
layout:
  - "########"
  - "#@.s...#"
  - "######.#"
  - "#...z..#"
  - "########"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 0, awareness: hunting}}
  z: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 0, awareness: asleep, senses: {hearing: 100}}}
moves: use:1
expect:
  things: [{kind: pink-slime, at: [3, 1], statuses: [stunned]}, {kind: pink-slime, at: [4, 3], awareness: hunting, statuses: []}]

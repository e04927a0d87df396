description: Left alone, the heap is a foe again, and brings nobody.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "#####"
  - "#@r.#"
  - "#...#"
  - "#####"
legend:
  r: {id: rattlebones, with: {health: 1, strength: 1, speed: 0, behaviours: []}}
moves: e reload wait*3
expect:
  things: [{kind: rattlebones, dead: false, count: 1}, {kind: stirring-bones, count: 0}]

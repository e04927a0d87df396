description: After 1 and 2, a push makes it start over.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
inventory: [{id: gust-scroll, damage: 0, push: 1}]
layout:
  - "#######"
  - "#@..g.#"
  - "#######"
legend:
  g: {id: grave-eye, with: {health: 50, strength: 1, speed: 0}}
moves: wait*3 use:1:4,1 wait
expect:
  hero: {health: 96}

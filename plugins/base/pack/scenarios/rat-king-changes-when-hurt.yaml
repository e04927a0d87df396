description: At half health he sweeps all round him, and one step back escapes it.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 0, speed: 0}}
inventory: [{id: sword, damage: 55}]
layout:
  - "######"
  - "#....#"
  - "#.@K.#"
  - "#....#"
  - "######"
legend:
  K: {id: rat-king, with: {health: 100, strength: 4, speed: 0, variables: {roused: 1}}}
moves: e w
expect:
  hero: {health: 500}
  events: [{text: throws off his cape}, {type: show, turn: 2, count: 4}]

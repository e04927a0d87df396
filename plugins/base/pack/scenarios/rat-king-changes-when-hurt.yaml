description: At half health he starts to sweep.
hero: {id: princess, with: {strength: 0, speed: 999}}
inventory: [{id: sword, damage: 30}]
layout:
  - "#####"
  - "#...#"
  - "#@K.#"
  - "#...#"
  - "#####"
legend:
  K: rat-king
moves: e
expect:
  events: [{text: throws off his cape}, {text: winds up}]

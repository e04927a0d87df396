name: The Wine Store
depths: [1, 2]
weight: 10
layout:
  - "####+####"
  - "#bb.a.Kb#"
  - "#b..s...#"
  - "+..b.Ps.#"
  - "#bb...bb#"
  - "#########"
legend:
  a: {id: announcer, text: "It smells of old wine. Barrels break if you bump them.", area: [[1, 1], [7, 4]]}
  K: {id: barrel, holds: key}
  P: {id: barrel, holds: health-potion}
  s: pink-slime
  b: barrel

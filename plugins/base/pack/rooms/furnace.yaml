name: The Furnace
depths: [7, 9]
weight: 9
layout:
  - "#########"
  - "#f.x?x.f#"
  - "+...w...+"
  - "#.x...x.#"
  - "#f..x..f#"
  - "#########"
legend:
  x: {one_of: [fire-trap, fire-trap, {weight: 1}]}
  w: cinder-wisp
  "?": {one_of: [ember-cloak, fire-scroll]}
  f: brazier

name: The Furnace
depths: [7, 9]
weight: 9
layout:
  - "###########"
  - "#f.x.w.x.f#"
  - "#.x.x.x.x?#"
  - "+...x...x.#"
  - "#f.x...x.f#"
  - "###########"
legend:
  f: brazier
  x: {one_of: [fire-trap, {weight: 1}]}
  w: cinder-wisp
  "?": {one_of: [ember-cloak, fire-scroll]}

name: The Crossroads
depths: [1, 3]
weight: 8
layout:
  - "####+####"
  - "#b.^...b#"
  - "#.#.^.#.#"
  - "#.^m^...+"
  - "#b.?^$#.#"
  - "#########"
legend:
  m: {one_of: [giant-toad, pink-slime, spider]}
  "^": spikes
  "?": {one_of: [grenade, fire-flask, flash-bomb, caltrop-bag]}
  b: barrel
  "$": {id: coins, amount: [8, 14]}

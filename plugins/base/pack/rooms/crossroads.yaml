name: The Crossroads
depths: [1, 3]
weight: 8
layout:
  - "#####+#####"
  - "#b...^...b#"
  - "#.##...##.#"
  - "+^...m...^+"
  - "#.##...##.#"
  - "#?...^...b#"
  - "#####+#####"
legend:
  b: barrel
  m: {one_of: [giant-toad, pink-slime, spider]}
  "^": {one_of: [spikes, {weight: 1}]}
  "?": {one_of: [grenade, fire-flask, flash-bomb, caltrop-bag]}

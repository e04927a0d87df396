name: The Flooded Cellar
depths: [1, 3]
weight: 8
layout:
  - "#########"
  - "#~~.?~g~#"
  - "+.~~~~~.#"
  - "#~g~.~~.+"
  - "#b.~~~~.#"
  - "#########"
legend:
  g: [{id: poison-frog, with: {strategy: {id: hangout, range: 4, roam: 1}}}, {terrain: water}]
  "?": {one_of: [health-potion, health-potion, rage-potion, haste-potion]}
  "~": {terrain: water}
  b: barrel

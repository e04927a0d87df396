name: The Flooded Cellar
depths: [1, 3]
weight: 8
layout:
  - "###########"
  - "#~~.~~~.~?#"
  - "+.~~~f~~~.#"
  - "#~~~~.~f~.+"
  - "#b.~~~~~~.#"
  - "###########"
legend:
  f: {one_of: [{id: poison-frog, with: {strategy: {id: hangout, range: 3, roam: 1}}}, {weight: 1}]}
  b: barrel
  "~": {terrain: water}
  "?": {one_of: [health-potion, health-potion, rage-potion, haste-potion]}

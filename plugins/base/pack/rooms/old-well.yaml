name: The Old Well
depths: [1, 5]
regions: [cellars, warrens]
weight: 7
layout:
  - " ##### "
  - "##~m~##"
  - "#.~F~.#"
  - "+..a..+"
  - "##...##"
  - " ##### "
legend:
  m: [{id: poison-frog, with: {strategy: {id: hangout, range: 4, roam: 1}}}, {terrain: water}]
  a: {id: announcer, text: "The water is still sweet, but there is only one draught left.", area: [[1, 1], [5, 4]]}
  "~": {terrain: water}
  F: fountain

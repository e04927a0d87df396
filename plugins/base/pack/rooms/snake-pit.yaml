name: The Snake Pit
depths: [3, 5]
weight: 9
layout:
  - "###########"
  - "#s...l...s#"
  - "#.###g###.#"
  - "#.#..?..#.#"
  - "#.#######.#"
  - "#....a....#"
  - "#####+#####"
legend:
  s: {id: snake, with: {strategy: {id: hangout, range: 3, roam: 1}}}
  g: gate
  l: lever
  a: antidote
  "?": {one_of: [heart, gauntlet, feather]}

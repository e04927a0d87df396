name: the Meadow
depths: [2, 6]
weight: 12
layout:
  - "  #########  "
  - "###.ggg.gg###"
  - "#..gggggggg.#"
  - "+..ggSgg.ggp#"
  - "#..gggg.gSg.#"
  - "###.ggggg.###"
  - "  #########  "
legend:
  g: tall-grass
  S: [tall-grass, {id: snake, with: {strategy: {id: hangout, range: 3, roam: 0}}}]
  p: health-potion

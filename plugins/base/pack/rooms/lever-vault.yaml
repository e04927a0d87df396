name: The Lever Vault
depths: [1, 3]
weight: 10
layout:
  - "###########"
  - "#.h.#.....#"
  - "#...g..s.l#"
  - "#.w.#.....#"
  - "#####..a..+"
  - "    #.....#"
  - "    ###+###"
legend:
  a: {id: announcer, text: Treasure behind bars. Something else is in there too., area: [[5, 1], [9, 5]]}
  g: gate
  h: heart
  l: lever
  s: bones
  w: [spider, fire-scroll]

name: The Web Larder
depths: [4, 6]
regions: [warrens]
weight: 10
layout:
  - " ####### "
  - "##wWw?o##"
  - "#.w.w.s.#"
  - "+...w...+"
  - "##w.$..##"
  - " ####### "
legend:
  w: {one_of: [web, web, {weight: 1}]}
  W: {id: web-spinner, brings: []}
  s: spiderling
  "?": {one_of: [storm-scroll, charm-scroll, stone-potion, troll-draught]}
  o: bones
  "$": {id: coins, amount: [8, 14]}

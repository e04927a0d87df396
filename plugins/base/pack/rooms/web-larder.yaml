name: The Web Larder
depths: [4, 6]
weight: 10
layout:
  - " ######### "
  - "##w.w.wo?##"
  - "#.w.S.w.w.#"
  - "#w.w.w.s.w#"
  - "##..w.w..##"
  - " ####+#### "
legend:
  w: {one_of: [web, web, {weight: 1}]}
  S: web-spinner
  s: spiderling
  o: bones
  "?": {one_of: [storm-scroll, charm-scroll, stone-potion, troll-draught]}

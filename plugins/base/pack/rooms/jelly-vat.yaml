name: The Jelly Vat
depths: [4, 6]
weight: 9
layout:
  - "#########"
  - "#.?...p.#"
  - "#...J...#"
  - "####.####"
  - "   #.#   "
  - "   #f#   "
  - "   #+#   "
legend:
  J: {id: amber-jelly, with: {strategy: {id: chase, range: 4}}}
  p: bones
  f: {one_of: [fire-flask, {weight: 1}]}
  "?": {one_of: [thorn-mail, storm-scroll, feather]}

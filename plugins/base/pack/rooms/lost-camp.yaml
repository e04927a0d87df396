name: The Lost Camp
depths: [4, 6]
regions: [warrens]
weight: 8
layout:
  - "#########"
  - "#o.tf.s.#"
  - "+...a...+"
  - "#b.?o.h.#"
  - "#########"
legend:
  "?": {one_of: [health-potion, health-potion, rage-potion, haste-potion]}
  o: [bones, {id: coins, amount: [3, 6]}]
  s: web-spinner
  h: {one_of: [hound, {weight: 2}]}
  a: {id: announcer, text: "The last page reads: the spiders are only the children.", area: [[1, 1], [7, 3]]}
  t: table
  f: brazier
  b: barrel

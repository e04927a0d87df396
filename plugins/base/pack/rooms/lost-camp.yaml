name: The Lost Camp
depths: [4, 6]
weight: 8
layout:
  - "###########"
  - "#o.t..f...#"
  - "+...a...h.#"
  - "#b.p..o...#"
  - "###########"
legend:
  o: bones
  t: table
  f: brazier
  b: barrel
  p: {one_of: [health-potion, health-potion, rage-potion, haste-potion]}
  h: {one_of: [hound, {weight: 2}]}
  a: {id: announcer, text: "The last page reads: the spiders are only the children.", area: [[1, 1], [9, 3]]}

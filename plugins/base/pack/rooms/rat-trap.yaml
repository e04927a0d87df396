name: The Rat Trap
depths: [1, 3]
weight: 9
layout:
  - "###########"
  - "#r#.....#r#"
  - "#.c..?..c.#"
  - "###..a..###"
  - "  ###+###  "
legend:
  r: {id: rat, brings: []}
  c: cage
  a: {id: announcer, text: "A gift, left out in the open. How kind.", area: [[3, 1], [7, 3]]}
  "?": [plate, {one_of: [health-potion, health-potion, rage-potion, haste-potion]}]

name: The Kennel
depths: [1, 3]
weight: 9
layout:
  - "########"
  - "#o#l.r.#"
  - "#hg....+"
  - "###.a..#"
  - "  ##+###"
legend:
  h: hound
  g: gate
  r: {one_of: [spider, pink-slime]}
  a: {id: announcer, text: "Something whines behind the bars.", area: [[1, 1], [6, 3]]}
  o: bones
  l: lever

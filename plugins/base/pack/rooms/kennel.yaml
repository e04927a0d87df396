name: The Kennel
depths: [1, 3]
weight: 9
layout:
  - "#########"
  - "#o#.....#"
  - "#hg..r..#"
  - "###...l.#"
  - "  #..a..+"
  - "  ###+###"
legend:
  o: bones
  h: hound
  g: gate
  l: lever
  r: {one_of: [spider, pink-slime]}
  a: {id: announcer, text: "Something whines behind the bars.", area: [[3, 1], [7, 4]]}

name: The Rockfall
depths: [4, 7]
weight: 10
layout:
  - "###########"
  - "#b.r..b..?#"
  - "#..b...r..#"
  - "+..r.b..b.#"
  - "#b....r...#"
  - "###########"
legend:
  b: {one_of: [boulder, boulder, boulder, rock-lurker]}
  r: rubble
  "?": {one_of: [axe, thorn-mail, heart]}

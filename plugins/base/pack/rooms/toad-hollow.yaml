name: The Toad Hollow
depths: [1, 3]
weight: 8
layout:
  - "  ####+####  "
  - " ##...a...## "
  - "##..t...t..##"
  - "#..t..T..t..#"
  - "+.....g.....+"
  - "#..t.....t..#"
  - "##..t.b.t..##"
  - " ##.......## "
  - "  #########  "
legend:
  a: {id: announcer, text: The toad means no harm. Best keep it that way., area: [[2, 2], [10, 7]]}
  b: bones
  g: gauntlet
  t: thorns
  T: giant-toad

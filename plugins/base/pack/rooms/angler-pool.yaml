name: The Angler Pool
depths: [4, 6]
weight: 10
layout:
  - "  #########  "
  - " ##~~~~~~~## "
  - "##~~.tAt.~~##"
  - "+...~~t~~...#"
  - "##~~~~~~~~?##"
  - " ########### "
legend:
  A: cave-angler
  t: thorns
  "~": {one_of: [puddle, {weight: 1}]}
  "?": {one_of: [storm-scroll, charm-scroll, stone-potion, troll-draught]}

name: The Angler Pool
depths: [4, 6]
weight: 10
layout:
  - "  #########  "
  - " ##~~===~~## "
  - "##~~==A==~~##"
  - "+...~~~~~...#"
  - "##~~.....~?##"
  - " ########### "
legend:
  A: [cave-angler, {terrain: deep-water}]
  "~": {terrain: water}
  "=": {terrain: deep-water}
  "?": {one_of: [storm-scroll, charm-scroll, stone-potion, troll-draught]}

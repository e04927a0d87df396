name: The Old Well
depths: [1, 5]
weight: 7
layout:
  - "  #####  "
  - " ##...## "
  - "##..F..##"
  - "+...a...+"
  - "##.....##"
  - " ##...## "
  - "  #####  "
legend:
  F: fountain
  a: {id: announcer, text: "The water is still sweet, but there is only one draught left.", area: [[2, 1], [6, 5]]}

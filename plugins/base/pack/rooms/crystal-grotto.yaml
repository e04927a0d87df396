name: The Crystal Grotto
depths: [4, 6]
weight: 8
layout:
  - "  #######  "
  - "###c...c###"
  - "#c...F...c#"
  - "+....a....+"
  - "###c...c###"
  - "  #######  "
legend:
  c: {one_of: [crystal, crystal, stalagmite]}
  F: fountain
  a: {id: announcer, text: "For a moment, it is beautiful down here.", area: [[1, 1], [9, 4]]}

name: The Catacomb
depths: [7, 9]
weight: 9
layout:
  - "#############"
  - "#T#T#T#T#T#T#"
  - "+...........+"
  - "#T#T#T#T#T#T#"
  - "#############"
legend:
  T: {one_of: [sarcophagus, urn, bones, bones]}

name: The Catacomb
depths: [7, 9]
weight: 9
layout:
  - "#########"
  - "#T#T#$#T#"
  - "+...w...+"
  - "#T#$#T#T#"
  - "#########"
legend:
  T: {one_of: [sarcophagus, sarcophagus, urn]}
  w: wraith
  "$": [bones, {id: coins, amount: [5, 8]}]

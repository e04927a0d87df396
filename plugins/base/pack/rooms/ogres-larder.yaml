name: The Ogre's Larder
depths: [3, 4]
regions: [cellars, warrens]
weight: 9
layout:
  - "#######"
  - "#o$O?o#"
  - "#.....#"
  - "#t.a..+"
  - "###+###"
legend:
  "?": health-potion
  O: {id: ogre, with: {strategy: {id: wind-up, damage: [9, 12], then: hangout}}}
  a: {id: announcer, text: "Something large is snoring. Was snoring.", area: [[1, 1], [5, 3]]}
  o: bones
  "$": {id: coins, amount: [8, 14]}
  t: table

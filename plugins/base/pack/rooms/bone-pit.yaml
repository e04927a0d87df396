name: The Bone Pit
depths: [7, 9]
weight: 9
layout:
  - "#########"
  - "#oo.N.oo#"
  - "#o..?..o#"
  - "+..oao..+"
  - "#o.....o#"
  - "#########"
legend:
  o: {one_of: [bones, bones, {weight: 1}]}
  "N": necromancer
  a: {id: announcer, text: "Nothing here is allowed to stay dead.", area: [[1, 1], [7, 4]]}
  "?": {one_of: [health-potion, health-potion, rage-potion, haste-potion]}

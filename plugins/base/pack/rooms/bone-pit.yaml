name: The Bone Pit
depths: [7, 9]
weight: 9
layout:
  - "###########"
  - "#ooo.N.ooo#"
  - "#o.o...o.o#"
  - "#oo..?..oo#"
  - "#o...a...o#"
  - "#####+#####"
legend:
  o: {one_of: [bones, bones, {weight: 1}]}
  N: necromancer
  a: {id: announcer, text: "Nothing here is allowed to stay dead.", area: [[1, 3], [9, 4]]}
  "?": {one_of: [health-potion, health-potion, rage-potion, haste-potion]}

name: The Ogre's Larder
depths: [3, 4]
weight: 9
layout:
  - "###########"
  - "#oo.....pp#"
  - "#....O....#"
  - "#t.......t#"
  - "#....a....#"
  - "#####d#####"
  - "    #.#    "
  - "    #+#    "
legend:
  o: bones
  p: {one_of: [health-potion, barrel]}
  O: {id: ogre, with: {strategy: {id: wind-up, damage: [9, 13], then: hangout}}}
  t: table
  d: door
  a: {id: announcer, text: "Something large is snoring. Was snoring.", area: [[1, 3], [9, 4]]}

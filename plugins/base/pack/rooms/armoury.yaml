name: The Armoury
depths: [1, 3]
weight: 8
layout:
  - "#########"
  - "#w.s.s.x#"
  - "#.......#"
  - "####D####"
  - "#..g..k.#"
  - "#.......#"
  - "####+####"
legend:
  w: {one_of: [spear, dagger, bow]}
  x: {one_of: [leather-armour, buckler]}
  s: statue
  D: locked-door
  k: key
  g: {id: goblin-archer, with: {strategy: {id: archer, then: hangout}}}

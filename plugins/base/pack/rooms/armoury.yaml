name: The Armoury
depths: [1, 3]
weight: 8
layout:
  - "#######"
  - "#Sw.xS#"
  - "###D###"
  - "+.....+"
  - "#g.b.k#"
  - "#######"
legend:
  w: {one_of: [spear, dagger, bow]}
  x: {one_of: [leather-armour, buckler]}
  g: {id: goblin-archer, with: {strategy: {id: archer, then: hangout}}}
  S: statue
  D: locked-door
  b: barrel
  k: key

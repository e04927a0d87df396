name: The Treasury
depths: [2, 3]
weight: 10
layout:
  - "###########"
  - "#f.c.m.C.f#"
  - "#.........#"
  - "#....a....#"
  - "#####D#####"
  - "#S.......S#"
  - "+..h...k..+"
  - "###########"
legend:
  a: {id: announcer, text: Three chests. One of them is breathing., area: [[1, 1], [9, 3]]}
  c: {id: chest, locked: false, holds: [health-potion, grenade]}
  C: {id: chest, locked: false, holds: gauntlet}
  D: locked-door
  f: brazier
  h: {id: murder-hornet, with: {strategy: hangout}}
  k: [bones, key]
  m: mimic
  S: statue

name: The Treasury
depths: [2, 3]
weight: 10
layout:
  - "#######"
  - "#fcmCf#"
  - "##.a.##"
  - "###D###"
  - "+.h..k+"
  - "#######"
legend:
  a: {id: announcer, text: Three chests. One of them is breathing., area: [[1, 1], [5, 3]]}
  c: {id: chest, locked: false, holds: [health-potion, grenade]}
  C: {id: chest, locked: false, holds: [{id: coins, amount: [16, 24]}]}
  h: {id: spider, with: {strategy: {id: hangout, range: 4, roam: 1}}}
  k: [bones, key]
  m: mimic
  f: brazier
  D: locked-door

# Both foes punish a plain blow, and both stand where a push ends the matter.
name: The Sinkhole
depths: [1, 3]
weight: 10
layout:
  - "#########"
  - "#,,.h.$,#"
  - "+..:::..#"
  - "#..:::m.+"
  - "#;;...,,#"
  - "#########"
legend:
  h: hedgehog
  m: mantis
  ",": {terrain: grass}
  "$": {id: coins, amount: [8, 14]}
  ":": {terrain: chasm}
  ";": {terrain: tall-grass}

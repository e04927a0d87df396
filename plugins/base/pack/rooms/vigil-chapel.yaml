# Nothing dies near the keeper. The carpet leads behind its guard, and burns; the pits take a push.
name: The Vigil Chapel
depths: [7, 9]
weight: 10
layout:
  - "#########"
  - "#:_$V_?:#"
  - "#__r_s__#"
  - "#_t___t_#"
  - "+.._____+"
  - "#########"
legend:
  V: {id: vigil-keeper, brings: []}
  r: [{id: rattlebones, brings: []}, {terrain: carpet}]
  s: [shield-skeleton, {terrain: carpet}]
  "?": {one_of: [fire-flask, health-potion]}
  ":": {terrain: chasm}
  "_": {terrain: carpet}
  "$": {id: coins, amount: [8, 14]}
  t: table

# The lid holds the one gap while stones come over. The tables burn, and the oil runs under them.
name: The Barricade
depths: [2, 3]
weight: 10
layout:
  - "#########"
  - "#b.s$?.b#"
  - "#ttt.ttt#"
  - "#&&.g.&&#"
  - "+.......+"
  - "#########"
legend:
  g: {id: lid-goblin, brings: [], with: {strategy: {id: hangout, range: 3, roam: 0}}}
  s: slinger
  "?": {one_of: [grenade, fire-flask, flash-bomb, caltrop-bag]}
  b: barrel
  "$": {id: coins, amount: [8, 14]}
  t: table
  "&": {terrain: oil}

# Ladlers throw across a channel with a crossing at each end.
name: The Slag Run
depths: [4, 6]
regions: [foundry]
weight: 10
layout:
  - "#########"
  - "#.L.$.L.#"
  - "#.^^^^^.#"
  - "+.......+"
  - "#..i.?..#"
  - "#########"
legend:
  L: ladler
  "$": {id: coins, amount: [10, 15]}
  "^": {terrain: lava}
  i: ingot-stack
  "?": {one_of: [frost-scroll, gust-scroll, grenade]}

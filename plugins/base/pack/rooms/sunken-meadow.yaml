# Open ground for a charge, either side's, with a pit at each corner.
name: The Sunken Meadow
depths: [4, 6]
regions: [warrens]
weight: 10
layout:
  - "##########"
  - "#:,,,$,,:#"
  - "#,,T,,;;,#"
  - "+,,,,,,B,+"
  - "#,;;,c,,,#"
  - "#:,,,,,,:#"
  - "##########"
legend:
  T: [tusker, {terrain: grass}]
  B: [{one_of: [badger, midge-swarm]}, {terrain: grass}]
  c: crystal
  ":": {terrain: chasm}
  ",": {terrain: grass}
  "$": {id: coins, amount: [8, 14]}
  ";": {terrain: tall-grass}

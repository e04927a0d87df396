name: The Brink
depths: [3, 6]
regions: [cellars, warrens, foundry]
weight: 8
layout:
  - "#########"
  - "#:::::::#"
  - "#::.O$::#"
  - "+.......+"
  - "#g.%%%.g#"
  - "#########"
legend:
  O: {id: ogre, with: {awareness: asleep}}
  g: {one_of: [gust-scroll, {weight: 1}]}
  ":": {terrain: chasm}
  "$": {id: coins, amount: [8, 14]}
  "%": {terrain: rubble}

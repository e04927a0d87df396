# One spark sets off the whole floor, and either side may strike it.
name: The Coal Bunker
depths: [4, 6]
regions: [foundry]
weight: 10
layout:
  - "#########"
  - "#:::K::$#"
  - "#::::u::#"
  - "+f.:::..+"
  - "#i..:..B#"
  - "#########"
legend:
  ":": {terrain: coal-dust}
  K: [stoker, {terrain: coal-dust}]
  "$": {id: coins, amount: [10, 15]}
  i: ingot-stack
  B: water-butt
  u: [{id: oil-slug, with: {behaviours: [{id: trail, leaves: oil}, {id: venom, status: oil-soaked, chance: 100}]}}, {terrain: coal-dust}]
  f: fire-flask

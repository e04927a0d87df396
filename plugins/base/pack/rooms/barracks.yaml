name: The Barracks
depths: [2, 4]
regions: [cellars, warrens, foundry]
weight: 8
layout:
  - "#########"
  - "#g_t?t_g#"
  - "+___%___+"
  - "#t_%$h_t#"
  - "#########"
legend:
  g: [{id: goblin-archer, with: {awareness: asleep}}, {terrain: carpet}]
  h: [{one_of: [{id: goblin-archer, with: {awareness: asleep}}, {weight: 2}]}, {terrain: carpet}]
  "?": {one_of: [shadow-cloak, bow, dagger, health-potion]}
  "_": {terrain: carpet}
  t: table
  "%": {terrain: rubble}
  "$": {id: coins, amount: [8, 14]}

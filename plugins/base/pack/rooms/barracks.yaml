name: The Barracks
depths: [2, 4]
weight: 8
layout:
  - "###########"
  - "#g_g___g_?#"
  - "+_________#"
  - "#t_:_g_:_t#"
  - "###########"
legend:
  g: [{one_of: [{id: goblin-archer, with: {awareness: asleep}}, {weight: 1}]}, {terrain: carpet}]
  _: {terrain: carpet}
  ":": {terrain: rubble}
  t: table
  "?": {one_of: [shadow-cloak, bow, dagger, health-potion]}

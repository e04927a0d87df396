# One butt of water hardens a way to one of two prizes. A Boiler that dies in the right place opens the other.
name: The Smelter's Isle
depths: [4, 6]
regions: [foundry]
weight: 8
layout:
  - "###########"
  - "#^^?^#^^!^#"
  - "#^^^^#^^^^#"
  - "#..B....b.#"
  - "+.........+"
  - "###########"
legend:
  "^": {terrain: lava}
  B: water-butt
  b: {id: boiler, with: {behaviours: [{id: burst, leaves: water, radius: 2}]}}
  "?": [{one_of: [health-potion, stone-potion]}, {terrain: obsidian}]
  "!": [{one_of: [heart, ember-charm, ember-cloak]}, {terrain: obsidian}]

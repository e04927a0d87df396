name: Hammer
description: Adds 4 damage, but takes 5% off your chance to hit. One blow in four stuns, and pushes the foe back a tile.
tags: [weapon, metal]
depths: [5, 9]
weight: 2
carry: slot
equip: weapon
variables: {value: 60}
behaviours: [{id: gear, damage: 4, advantage: -1}, {id: coating, status: stunned, push: 1, chance: 25}]

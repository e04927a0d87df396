name: Rowan Staff
description: Adds 1 damage. Half of its blows push the foe back a tile, into whatever lies there.
tags: [weapon]
carry: slot
equip: weapon
variables: {value: 40}
behaviours: [{id: gear, damage: 1}, {id: coating, push: 1, chance: 50}]

name: Hammer
description: Adds 4 damage, but misses more. One blow in four stuns, and sends the victim sliding.
tags: [weapon, metal]
depths: [5, 9]
weight: 2
carry: slot
equip: weapon
behaviours: [{id: gear, damage: 4, advantage: -1}, {id: coating, status: stunned, push: 1, chance: 25}]

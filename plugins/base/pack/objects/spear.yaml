name: Spear
description: Adds 2 damage. Use it while you wield it, to strike everyone within two tiles in a line.
tags: [weapon, metal]
depths: [1, 7]
weight: 2
carry: slot
equip: weapon
variables: {value: 50}
behaviours: [{id: gear, damage: 2}, {id: reach, pierces: true}]

name: Spear
description: Adds 2 damage. Use it while you wield it, to strike everyone within two tiles in a line.
tags: [weapon, metal]
depths: [2, 7]
weight: 2
carry: slot
equip: weapon
behaviours: [{id: gear, damage: 2}, {id: reach, pierces: true}]

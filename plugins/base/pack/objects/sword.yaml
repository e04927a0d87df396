name: Sword
description: Adds 2 damage, and 5% to your chance to hit.
tags: [weapon, metal]
depths: [1, 3]
weight: 1
carry: slot
equip: weapon
variables: {value: 40}
behaviours: [{id: gear, damage: 2, advantage: 1}]

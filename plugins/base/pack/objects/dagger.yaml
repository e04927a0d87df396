name: Dagger
description: Adds 1 damage, and 15% to your chance to hit. Adds 4 more damage against a foe that is unhurt or faces another way.
tags: [weapon, metal]
depths: [1, 4]
weight: 1
carry: slot
equip: weapon
variables: {value: 40}
behaviours: [{id: gear, damage: 1, advantage: 3}, backstab]
